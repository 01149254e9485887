<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { onMount } from 'svelte';
  import { counted } from '../kit/counted.ts';
  import CopyField from './CopyField.svelte';

  const CHAT_LIMIT = 2000;

  const { link }: { link: string } = $props();

  let field: { focus(): void; copy(): Promise<void> };
  let attempt = $state.raw<{ link: string; copied: boolean }>();

  onMount(() => {
    field.focus();
    void field.copy();
  });
</script>

<CopyField
  bind:this={field}
  label="Link"
  text={link}
  primary
  oncopy={(copied) => (attempt = { link, copied })}
/>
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
  <span class="muted length">{counted(link.length, 'character')}</span>
</div>
{#if link.length > CHAT_LIMIT}
  <p class="warning">
    This is longer than the {counted(CHAT_LIMIT, 'character')} that some chats take. If it arrives cut, send the
    file.
  </p>
{/if}

<style>
  .row {
    display: flex;
    gap: 8px;
  }

  [role='status'] {
    flex: 1;
    min-width: 0;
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
</style>
