<script lang="ts">
  import { editing } from '../state/editing.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
</script>

<div role="tablist" aria-label="Passes">
  {#each workspace.sketch?.tabs ?? [] as { name } (name)}
    <button role="tab" aria-selected={name === editing.tab?.name} onclick={() => (editing.chosenTab = name)}>
      {name}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    height: 36px;
    padding-left: 6px;
    overflow-x: auto;
    scrollbar-width: none;
  }

  button {
    padding: 0 12px;
    border: 0;
    border-radius: 0;
    font-weight: 500;
  }

  [aria-selected='true'] {
    box-shadow: 0 -2px var(--accent) inset;
    color: var(--text);
  }
</style>
