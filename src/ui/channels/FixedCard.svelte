<script lang="ts">
  // A sampler whose input the code decides.
  import './card.css';
  import Code from '@lucide/svelte/icons/code';
  import { nameOf } from './inputs.ts';
  import type { Slot } from './slots.ts';

  const { target }: { target: Slot } = $props();

  const what = $derived.by(() => {
    const { from } = target.sampler!;
    if (from?.type === 'last frame') return 'Its own last frame';
    if (from?.type === 'target') return from.name === target.name ? 'A pass of this code' : from.name;
    return from ? nameOf(from) : 'Nothing';
  });
</script>

<div role="group" aria-label={target.name} class="channel-card dense">
  <span class="picture muted"><Code size={18} /></span>
  <div>
    <p class="truncated" title={what}><code class="muted">{target.name}</code> <strong>{what}</strong></p>
    <p class="muted">The code decides this.</p>
  </div>
</div>

<style>
  .picture {
    display: grid;
    place-items: center;
    border-radius: var(--radius);
    background: var(--hover);
  }

  code {
    margin-right: 3px;
    font-size: 11px;
  }
</style>
