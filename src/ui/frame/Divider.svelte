<script lang="ts">
  import { settings, SPLIT_LIMITS } from '../state/settings.svelte.ts';

  const { min, max } = SPLIT_LIMITS;
  const KEY_STEPS: Record<string, number> = { ArrowLeft: -2, ArrowRight: 2, Home: -100, End: 100 };

  let divider: HTMLElement;

  function moveTo(percent: number): void {
    settings.split = Math.min(max, Math.max(min, percent));
  }
</script>

<!-- A separator that takes the focus is a widget in ARIA, which Svelte's check does not know. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={divider}
  role="separator"
  tabindex="0"
  aria-label="Width of the code"
  aria-orientation="vertical"
  aria-valuemin={min}
  aria-valuemax={max}
  aria-valuenow={Math.round(settings.split)}
  onpointerdown={(event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  }}
  onpointermove={({ pointerId, clientX }) => {
    if (divider.hasPointerCapture(pointerId)) moveTo((100 * clientX) / innerWidth);
  }}
  ondblclick={() => moveTo(50)}
  onkeydown={({ key }) => moveTo(settings.split + (KEY_STEPS[key] ?? 0))}
></div>

<style>
  div {
    position: relative;
    z-index: 1;
    grid-area: divider;
    outline: 0;
    background: var(--border);
    cursor: col-resize;
    touch-action: none;
  }

  div::after {
    content: '';
    position: absolute;
    inset: 0 -8px 0 -2px;
  }

  div:is(:hover, :focus-visible) {
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  :global(.stacked) {
    div {
      display: none;
    }
  }
</style>
