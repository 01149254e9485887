<script lang="ts">
  import { notices } from '../state/notices.svelte.ts';

  interface Props {
    progress: { label: string; share?: number; stop(): void };
    name: string;
    stopLabel: string;
  }

  const { progress, name, stopLabel }: Props = $props();
</script>

<section class="floating" aria-label={name} {@attach (element) => notices.host.append(element)}>
  <p class="truncated">{progress.label}…</p>
  {#if progress.share === undefined}
    <progress aria-label={name}></progress>
  {:else}
    <progress aria-label={name} value={progress.share}></progress>
  {/if}
  <button onclick={() => progress.stop()}>{stopLabel}</button>
</section>

<style>
  section {
    position: fixed;
    inset: auto 0 36px;
    z-index: 21;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px 14px;
    width: min(380px, 100% - 32px);
    margin: auto;
    padding: 10px 14px;
    font-variant-numeric: tabular-nums;
    /* Most files open before there is anything to tell. */
    animation: wait 0.25s step-end;
  }

  progress {
    width: 100%;
  }

  button {
    grid-area: 1 / 2 / span 2;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
