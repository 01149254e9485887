<script lang="ts">
  import { stepOf, type Control } from '../../sketch/controls/control.ts';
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

  input {
    --filled: calc(6px + var(--share) * (100% - 12px));
    flex: 1;
    min-width: 0;
    height: var(--control-height);
    border: 0;
    background: linear-gradient(to right, var(--accent) var(--filled), var(--border-strong) 0) center / 100%
      3px no-repeat;
    cursor: pointer;
    appearance: none;
    touch-action: pan-y;
  }

  input::-webkit-slider-thumb {
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 12px;
    height: 12px;
    border: 0;
    background: var(--accent);
  }
</style>
