<script lang="ts">
  import { inspector } from './inspector.svelte.ts';
  import PassField from './PassField.svelte';
  import PinFields from './PinFields.svelte';
  import VisitField from './VisitField.svelte';

  const { findings } = $derived(inspector);
</script>

<div class="row"><PassField /><VisitField /><PinFields /></div>
{#if findings?.lines}
  <p>
    This pixel {findings.visits ? 'runs' : 'never runs'}
    <code><b>{findings.subject!.text}</b></code>{findings.visits! > 1
      ? ` ${findings.visits} times`
      : findings.visits
        ? ' once'
        : ''}.
    <span class="muted">Click the preview for another pixel, or the code for another function.</span>
  </p>
  <!-- For lines too long to show their ends, and for screen readers. -->
  <ul aria-label="Values">
    {#each findings.lines.remarks as { line, text, isFaulty }, at (at)}
      <li class={{ error: isFaulty }}><code><span class="muted">{line}</span> {text}</code></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding-bottom: 8px;
    columns: 260px;
    font-size: 12px;
  }

  li span {
    display: inline-block;
    min-width: 3ch;
    text-align: right;
  }
</style>
