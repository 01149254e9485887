<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Pick<
    HTMLInputAttributes,
    'step' | 'onchange' | 'onkeydown' | 'onpointerdown' | 'onpointerup'
  > {
    label: string;
    /** What a screen reader says in place of the bare number. */
    spoken?: string;
    min: number;
    max: number;
    value: number;
    onmove: (value: number) => void;
  }

  const {
    label,
    spoken,
    min,
    max,
    step,
    value,
    onmove,
    onchange,
    onkeydown,
    onpointerdown,
    onpointerup,
  }: Props = $props();
</script>

<input
  type="range"
  aria-label={label}
  aria-valuetext={spoken}
  {min}
  {max}
  {step}
  {value}
  style:--share={(value - min) / (max - min)}
  oninput={({ currentTarget }) => onmove(currentTarget.valueAsNumber)}
  {onchange}
  {onkeydown}
  {onpointerdown}
  {onpointerup}
/>

<style>
  input {
    --filled: calc(6px + var(--share) * (100% - 12px));
    flex: 1;
    width: 100%;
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
