<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { descriptionAsMarkdown } from '../../formats/shadertoy/description.ts';
  import { workspace } from '../../workspace/workspace.ts';
  import Markdown from '../kit/Markdown.svelte';

  const sketch = $derived(workspace.sketch!);
  let isOpen = $state(true);
</script>

<section aria-label="Caption">
  <button class="quiet" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <ChevronDown size={14} />
    <strong class="truncated">{sketch.title || 'Untitled'}</strong>
    {#if sketch.author}<span class="muted truncated">by {sketch.author}</span>{/if}
  </button>
  {#if isOpen && sketch.description.trim()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys must be able to scroll it) -->
    <div tabindex="0"><Markdown text={descriptionAsMarkdown(sketch)} /></div>
  {/if}
</section>

<style>
  section {
    flex: none;
    border-top: 1px solid var(--border);
    background: var(--surface);
  }

  button {
    display: flex;
    gap: 7px;
    max-width: calc(100% - 12px);
    margin: 3px 6px;
    padding: 0 7px;
  }

  [aria-expanded='false'] :global(svg) {
    rotate: -90deg;
  }

  div {
    max-height: 20dvh;
    padding: 0 14px 9px;
    overflow: auto;
    outline-offset: -2px;
    font-size: 12.5px;
    scrollbar-width: thin;
  }

  :global(.compact) {
    div {
      max-height: 3.5lh;
    }
  }
</style>
