<script lang="ts">
  import { inspector } from './inspector.svelte.ts';

  const parts = $derived(inspector.findings?.parts ?? []);
</script>

{#if parts.length > 1 || inspector.part !== 'all'}
  <select aria-label="Component" bind:value={inspector.part}>
    <option value="all">As colour</option>
    {#each parts as part, at (at)}<option value={at}>{part || 'Value'}</option>{/each}
  </select>
{/if}
