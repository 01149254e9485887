<script lang="ts">
  import { onMount } from 'svelte';
  import { PRESETS } from '../../sketch/presets.ts';
  import Dialog from '../kit/Dialog.svelte';
  import { workspace } from '../state/workspace.svelte.ts';
  import { drawThumbnails, thumbnails } from './thumbnails.ts';

  const { onclose }: { onclose: () => void } = $props();

  const groups = [...new Set(PRESETS.map(({ group }) => group))];

  onMount(() => {
    const drawing = new AbortController();
    void drawThumbnails(drawing.signal);
    return () => drawing.abort();
  });

  function open(name: string): void {
    void workspace.openPreset(name);
    onclose();
  }
</script>

<Dialog title="Presets" wide {onclose}>
  {#each groups as group (group)}
    {#if groups.length > 1}<h3 class="muted">{group}</h3>{/if}
    <ul>
      {#each PRESETS.filter((preset) => preset.group === group) as { name, title, summary } (name)}
        <li>
          <button aria-current={name === workspace.preset} onclick={() => open(name)}>
            <span class="picture">
              {#if thumbnails.has(name)}<img src={thumbnails.get(name)} alt="" />{/if}
            </span>
            <strong>{title}</strong>
            <span class="muted">{summary}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/each}
</Dialog>

<style>
  h3 {
    margin-bottom: 6px;
    font-size: 12px;
    font-weight: 600;
    text-transform: capitalize;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(150px, 22vw, 210px), 1fr));
    gap: 4px;
    margin: 0 -6px;
    padding: 0;
    list-style: none;
  }

  ul + h3 {
    margin-top: 14px;
  }

  button {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 2px;
    width: 100%;
    height: 100%;
    padding: 6px 6px 10px;
    border: 0;
    border-radius: var(--radius-large);
    font-size: 12px;
    text-align: left;
    white-space: normal;
  }

  .picture {
    margin-bottom: 6px;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--hover);
    aspect-ratio: 16 / 9;
  }

  img {
    display: block;
    width: 100%;
  }

  strong {
    font-size: 13px;
    font-weight: 600;
  }

  [aria-current='true'] strong {
    color: var(--accent);
  }
</style>
