<script lang="ts">
  import type { Vec3 } from '../../sketch/sketch.ts';
  import '../kit/slider.css';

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

  function move(axis: number, { valueAsNumber }: HTMLInputElement): void {
    if (Number.isFinite(valueAsNumber)) onmove(values.with(axis, valueAsNumber) as Vec3);
  }
</script>

<div class="axes" role="group" aria-label={label}>
  <span>{label}</span>
  {#each rows as { min, max, name, value }, axis (axis)}
    <div>
      <code class="muted">{'xyz'[axis]}</code>
      <input
        type="range"
        class="slider"
        aria-label={name}
        {min}
        {max}
        {step}
        {value}
        style:--share={Math.min(1, Math.max(0, (value - min) / (max - min)))}
        oninput={({ currentTarget }) => move(axis, currentTarget)}
      />
      <input
        type="number"
        aria-label="{name} value"
        step="any"
        {value}
        onchange={({ currentTarget }) => {
          move(axis, currentTarget);
          currentTarget.valueAsNumber = values[axis];
        }}
      />
    </div>
  {/each}
</div>

<style>
  .axes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  div div {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  [type='number'] {
    width: 46px;
    padding: 0 4px;
    border-color: transparent;
    background: none;
    font-family: var(--mono);
    text-align: right;
    appearance: textfield;

    &:is(:hover, :focus) {
      background: var(--hover);
    }

    &::-webkit-inner-spin-button {
      display: none;
    }
  }
</style>
