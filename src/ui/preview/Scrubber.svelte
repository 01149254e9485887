<script lang="ts">
  import { playback } from '../state/playback.svelte.ts';

  const SHORTEST_SPAN = 30;
  const KEY_SECONDS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

  const { engine } = playback;

  /** Under the pointer, time stands still and the span stays as it was. */
  let drag = $state<{ span: number; time: number; wasPlaying: boolean }>();
  const time = $derived(drag?.time ?? playback.status.time);
  const span = $derived(
    drag?.span ?? SHORTEST_SPAN * 2 ** Math.max(0, Math.floor(Math.log2(time / SHORTEST_SPAN)) + 1),
  );

  function grab(): void {
    drag = { span, time, wasPlaying: engine.status.playing };
    engine.pause();
  }

  function release(): void {
    if (drag?.wasPlaying) engine.play();
    drag = undefined;
  }

  function seek(seconds: number): void {
    if (drag) drag.time = seconds;
    engine.seek(seconds);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!(event.key in KEY_SECONDS)) return;
    event.preventDefault();
    seek(Math.max(0, time + KEY_SECONDS[event.key] * (event.shiftKey ? 0.1 : 1)));
  }
</script>

<svelte:window onpointerup={release} onpointercancel={release} />

<input
  type="range"
  aria-label="Time"
  aria-valuetext="{time.toFixed(2)} seconds"
  min="0"
  max={span}
  step="0.01"
  value={time}
  style:--played="{(100 * time) / span}%"
  oninput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
  onpointerdown={grab}
  {onkeydown}
/>

<style>
  input {
    flex: 1;
    min-width: 40px;
    height: var(--control-height);
    margin: 0 6px;
    border: 0;
    background: linear-gradient(to right, var(--accent) var(--played), var(--border-strong) 0) center / 100%
      3px no-repeat;
    cursor: pointer;
    appearance: none;
  }

  input::-webkit-slider-thumb {
    width: 11px;
    height: 11px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 11px;
    height: 11px;
    border: 0;
    background: var(--accent);
  }
</style>
