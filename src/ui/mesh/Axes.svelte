<script lang="ts">
  import type { Vec3 } from '../../sketch/sketch.ts';
  import NumberField from '../kit/NumberField.svelte';
  import Range from '../kit/Range.svelte';

  interface Props {
    label: string;
    values: Vec3;
    /** The lowest and highest value of each axis's slider. A typed value may lie outside. */
    ranges: number[][];
    step: number;
    onmove: (values: Vec3) => void;
  }

  const { label, values, ranges, step, onmove }: Props = $props();

  const rows = $derived(
    ranges.map(([min, max], axis) => ({ min, max, name: `${label} ${'xyz'[axis]}`, value: values[axis] })),
  );

  const move = (axis: number, value: number): void => onmove(values.with(axis, value) as Vec3);
</script>

<div class="axes" role="group" aria-label={label}>
  <span>{label}</span>
  {#each rows as { min, max, name, value }, axis (axis)}
    <div>
      <code class="muted">{'xyz'[axis]}</code>
      <Range label={name} {min} {max} {step} {value} onmove={(moved) => move(axis, moved)} />
      <NumberField label={name} {step} {value} onenter={(entered) => move(axis, entered)} />
    </div>
  {/each}
</div>

<style>
  .axes {
    --number-width: 50px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  div div {
    display: flex;
    align-items: center;
    gap: 6px;
  }
</style>
