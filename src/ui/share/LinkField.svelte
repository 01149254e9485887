<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { onMount } from 'svelte';

  const CHAT_LIMIT = 2000;

  const { link }: { link: string } = $props();

  let field: HTMLInputElement;
  let attempt = $state.raw<{ link: string; copied: boolean }>();

  const count = (characters: number): string => characters.toLocaleString('en');

  function selectLink(): void {
    field.setSelectionRange(0, link.length, 'backward');
    field.scrollLeft = 0;
  }

  async function copy(): Promise<void> {
    const text = link;
    try {
      await navigator.clipboard.writeText(text);
      attempt = { link: text, copied: true };
    } catch {
      attempt = { link: text, copied: false };
      field?.focus();
    }
  }

  onMount(() => {
    field.focus();
    void copy();
  });
</script>

<div class="row">
  <input bind:this={field} readonly aria-label="Link" value={link} onfocus={selectLink} />
  <button class="primary" onclick={copy}>Copy link</button>
</div>
<div class="row">
  <p role="status">
    {#if attempt?.link === link}
      {#if attempt.copied}
        <span class="copied"><Check size={14} /> Copied to the clipboard</span>
      {:else}
        The browser did not allow copying. The link is selected: copy it from there.
      {/if}
    {/if}
  </p>
  <span class="muted length">{count(link.length)} characters</span>
</div>
{#if link.length > CHAT_LIMIT}
  <p class="warning">
    This is longer than the {count(CHAT_LIMIT)} characters that some chats take. If it arrives cut, send the file.
  </p>
{/if}

<style>
  .row {
    display: flex;
    gap: 8px;
  }

  input,
  [role='status'] {
    flex: 1;
    min-width: 0;
  }

  input {
    font-family: var(--mono);
    font-size: 12px;
    text-overflow: ellipsis;
  }

  .copied {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--success);
  }

  .length {
    white-space: nowrap;
  }

  .warning {
    color: var(--warning);
  }
</style>
