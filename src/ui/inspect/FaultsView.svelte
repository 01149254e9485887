<script lang="ts">
  import { inspector } from './inspector.svelte.ts';
  import MarkKey from './MarkKey.svelte';
  import PassField from './PassField.svelte';
  import PinFields from './PinFields.svelte';
  import Source from './Source.svelte';

  const { findings, overview } = $derived(inspector);
  const OUTCOMES = ['finite', 'infinite', 'NaN'];
</script>

<div class="row">
  <PassField />
  {#if overview?.example}
    <button onclick={() => inspector.pinAt(overview.example)}>Pin a marked pixel</button>
  {:else if overview}
    <span>No NaN or infinity in this frame.</span>
  {/if}
  <PinFields />
</div>
<div class="row" role="group" aria-label="Marks"><MarkKey /></div>
{#if findings?.sample}
  {const outcome = $derived(OUTCOMES[findings.sample[2]])}
  <p data-testid="culprit">
    {#if findings.culprit}
      The first <b>{findings.culprit.kind}</b> here comes from <Source {...findings.culprit} />. The colour is {outcome}.
    {:else}
      Every assignment here is finite, and the colour is {outcome}.
    {/if}
  </p>
{:else if overview?.example}
  <p class="muted">Point at a mark to find the assignment that made it.</p>
{/if}
