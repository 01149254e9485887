<script lang="ts">
  import { stepOf, type Control } from '../../sketch/controls/control.ts';
  import '../kit/slider.css';
  import { controls } from './controls.svelte.ts';
  import ValueField from './ValueField.svelte';

  const { control, component, min, max }: { control: Control; component: number; min: number; max: number } =
    $props();
  const axis = $derived(control.values.length > 1 ? 'xyzw'[component] : '');
  const label = $derived(`${control.name} ${axis}`.trim());
  const value = $derived(control.values[component]);
  const share = $derived(Math.min(1, Math.max(0, (value - min) / (max - min))));

  function move({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void {
    controls.move(
      control,
      control.values.map((_, at) => (at === component ? valueAsNumber : undefined)),
    );
  }
</script>

<div>
  {#if axis}<code class="muted">{axis}</code>{/if}
  <input
    type="range"
    class="slider"
    aria-label={label}
    {min}
    {max}
    step={stepOf(control)}
    {value}
    style:--share={share}
    oninput={move}
    onchange={() => controls.rest()}
    onpointerup={() => controls.rest()}
  />
  <ValueField {control} {component} {label} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
  }
</style>
