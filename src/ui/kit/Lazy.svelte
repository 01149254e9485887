<script lang="ts">
  import type { Component } from 'svelte';
  import { failToLoad } from './fail-to-load.ts';

  /** `name` is for the notice, should it fail to load. */
  const { name, load }: { name: string; load: () => Promise<{ default: Component }> } = $props();
</script>

{#await load().catch(() => failToLoad(name)) then loaded}{#if loaded}<loaded.default />{/if}{/await}
