<script lang="ts">
  import { fileNameFor } from '../../export/format.ts';
  import { FORMATS } from '../../export/formats.ts';
  import Dialog from '../kit/Dialog.svelte';
  import { workspace } from '../state/workspace.svelte.ts';
  import { saveAs } from './save-as.ts';

  const { onclose }: { onclose: () => void } = $props();
  const id = $props.id();

  let chosen = $state(FORMATS[0]!.label);
  const format = $derived(FORMATS.find((format) => format.label === chosen)!);
  const sketch = $derived(workspace.sketch!);

  function save(): void {
    saveAs(sketch, format);
    onclose();
  }
</script>

<Dialog title="Export" {onclose}>
  <div class="fields">
    <label for={id}>Format</label>
    <select {id} bind:value={chosen}>
      {#each FORMATS as { label, extension } (label)}
        <option value={label}>{label} ({extension})</option>
      {/each}
    </select>
    <p class="muted">{format.refuse?.(sketch) ?? format.describe(sketch)}</p>
  </div>
  {#snippet footer()}
    <span class="name muted">{fileNameFor(sketch, format)}</span>
    <button class="primary" disabled={!!format.refuse?.(sketch)} onclick={save}>Save</button>
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px 16px;
  }

  p {
    grid-column: 2;
    min-height: 2lh;
  }

  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
