<script lang="ts">
  import { saveAs } from '../export/save-as.ts';
  import { unsaved } from '../state/unsaved.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';

  /** Saving takes a moment; without a pause the word would flicker with every key. */
  const SETTLE_MS = 300;
  const LABELS = { loose: 'Not in library', saving: 'Saving…', saved: 'Saved', failed: 'Not saved' };

  let folded = $state(false);
  let settling = $state(false);
  const failing = $derived(unsaved.failing.length > 0);
  const status = $derived(workspace.status === 'saved' && settling ? 'saving' : workspace.status);

  $effect(() => {
    if (!failing) folded = false;
  });

  $effect(() => {
    if (workspace.status !== 'saved') {
      settling = workspace.status === 'saving';
      return;
    }
    const timer = setTimeout(() => (settling = false), SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if failing}
  <button
    class="state failed quiet"
    data-testid="save-state"
    aria-expanded={!folded}
    onclick={() => (folded = !folded)}
  >
    {LABELS.failed}
  </button>
{:else if workspace.sketch}
  <span
    class="state {status}"
    data-testid="save-state"
    title={status === 'loose' ? 'Your first edit adds it' : undefined}
  >
    {LABELS[status]}
  </span>
{/if}

{#if failing && !folded}
  <div class="banner" role="alert">
    <p>
      <strong>Not saved.</strong>
      {unsaved.failing.at(-1)?.failure} Marchpane keeps trying while this tab is open.
    </p>
    {#each unsaved.failing as draft (draft)}
      <button onclick={() => saveAs(draft.sketch)}><span>Download “{draft.sketch.title}”</span></button>
    {/each}
    <button class="quiet" onclick={() => (folded = true)}>Hide</button>
  </div>
{/if}

<style>
  .state {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 6px;
    color: var(--muted);
    font-size: 12px;
    white-space: nowrap;

    &::before {
      content: '';
      width: 6px;
      height: 6px;
      border-radius: 50%;
      background: var(--border-strong);
    }
  }

  .saved::before {
    background: var(--success);
  }

  .failed {
    color: var(--danger);

    &::before {
      background: currentColor;
    }
  }

  .banner {
    position: fixed;
    z-index: 20;
    right: 12px;
    top: 88px;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    width: min(380px, 100vw - 24px);
    max-height: 40dvh;
    padding: 12px;
    overflow: auto;
    border: 1px solid var(--danger);
    border-radius: var(--radius-large);
    background: var(--raised);
    box-shadow: var(--shadow);
    white-space: normal;

    strong {
      color: var(--danger);
    }

    button {
      max-width: 100%;
    }

    span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
</style>
