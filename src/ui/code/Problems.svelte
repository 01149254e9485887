<script lang="ts">
  import { editing } from '../state/editing.svelte.ts';
  import { playback } from '../state/playback.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';

  const MOST_LISTED = 50;

  const problems = $derived(
    [...(playback.report?.diagnostics ?? []), ...(settings.listWarnings ? editing.warnings : [])].slice(
      0,
      MOST_LISTED,
    ),
  );
</script>

<!-- It floats over the editor, which would otherwise be laid out anew on most keys. -->
{#if problems.length}
  <ul aria-label="Problems">
    {#each problems as problem, index (index)}
      <li>
        <button title={problem.driverMessage} onclick={() => editing.goTo(problem)}>
          <span class={problem.severity}>
            {problem.tab === editing.tab?.name ? 'Line' : `${problem.tab}, line`}
            {problem.line}
          </span>
          {problem.message}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    position: absolute;
    inset: auto 0 0;
    z-index: 6;
    max-height: 92px;
    margin: 0;
    padding: 3px 0;
    overflow: auto;
    border-top: 1px solid var(--border);
    background: var(--raised);
    list-style: none;
  }

  button {
    display: flex;
    align-items: baseline;
    justify-content: start;
    gap: 12px;
    width: 100%;
    min-height: 24px;
    padding: 3px 14px;
    border: 0;
    border-radius: 0;
    font: 12px/18px var(--mono);
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  span {
    flex: none;
  }

  .error {
    color: var(--danger);
  }

  .warning {
    color: var(--warning);
  }
</style>
