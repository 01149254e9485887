<script lang="ts">
  import { escapeHtml } from '../../export/code/escape.ts';
  import { notices } from '../state/notices.svelte.ts';

  const { page, hash, title }: { page: string; hash: string; title: string } = $props();

  let field: HTMLInputElement;
  const code = $derived(
    `<iframe src="${escapeHtml(`${page}?embed${hash}`)}" title="${escapeHtml(title)}" width="640" height="360" loading="lazy" style="border:0;max-width:100%"></iframe>`,
  );

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      notices.tell('The embed code is in the clipboard.');
    } catch {
      field.focus();
      notices.tell('The browser did not allow copying. The code is selected: copy it from there.');
    }
  }
</script>

<p class="muted">Or show the picture on a page of your own:</p>
<div class="row">
  <input bind:this={field} readonly aria-label="Embed code" value={code} onfocus={() => field.select()} />
  <button onclick={copy}>Copy embed code</button>
</div>

<style>
  .row {
    display: flex;
    gap: 8px;
  }

  input {
    flex: 1;
    min-width: 0;
    font: 12px var(--mono);
    text-overflow: ellipsis;
  }
</style>
