<script lang="ts">
  import { isError } from '../../sketch/diagnostic.ts';
  import { COMMANDS, tooltip } from '../commands/registry.ts';
  import { counted } from '../kit/counted.ts';
  import { editing } from '../state/editing.svelte.ts';
  import { phone } from '../state/phone.svelte.ts';
  import { playback } from '../state/playback.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { workspace } from '../../workspace/workspace.ts';
  import DialectField from './DialectField.svelte';
  import { loopLimit, restoreLoopLimit } from './loop-limit.svelte.ts';

  const [tone, text] = $derived.by(() => {
    const { report, trouble, compileMs, compilingMs, status } = playback;
    if (!workspace.running || trouble) return ['', 'Not running'];
    if (!settings.compileOnEdit && workspace.hasWaitingCode)
      return ['warning', 'Edited since the last compile'];
    if (compilingMs) return ['', `Compiling… ${(compilingMs / 1000).toFixed(1)} s`];
    if (!report) return ['', 'Compiling…'];
    const errors = report.diagnostics.filter(isError).length;
    if (errors) return ['error', counted(errors, 'error')];
    if (status.progress !== undefined)
      return ['', `Drawing a slow frame… ${Math.floor(status.progress * 100)}%`];
    return ['good', compileMs && !phone.isCompact ? `Compiled in ${Math.ceil(compileMs)} ms` : 'Compiled'];
  });
</script>

<div class="muted">
  <span class="state truncated {tone}">{text}</span>
  {#if !settings.compileOnEdit}
    <button title={tooltip(COMMANDS.compile)} onclick={COMMANDS.compile.run}>Compile</button>
  {/if}
  {#if editing.warnings.length}
    <button
      class="quiet warnings"
      title="Code that compiles, but may not do what you mean. Click to {settings.listWarnings
        ? 'hide'
        : 'show'} the list."
      aria-expanded={settings.listWarnings}
      onclick={() => (settings.listWarnings = !settings.listWarnings)}
    >
      {counted(editing.warnings.length, 'warning')}
    </button>
  {/if}
  {#if loopLimit.isOff}
    <span class="state truncated warning">Loop limit off</span>
    <button title="Limit loops again, and restart" onclick={restoreLoopLimit}>Turn on</button>
  {/if}
  {#if !phone.isCompact}
    <p><span>{counted(workspace.tab?.source.length ?? 0, 'character')}</span></p>
    <DialectField />
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 28px;
    padding: 0 14px;
    border-top: 1px solid var(--border);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    contain: strict;
  }

  button {
    flex: none;
    min-height: 22px;
    color: var(--text);
  }

  .warnings {
    padding: 0 6px;
    color: var(--warning);
  }

  p {
    flex: 1;
    margin-left: -10px;
    text-align: right;
    container-type: inline-size;
  }

  div > :global(select) {
    flex: none;
    min-height: 24px;
    margin-right: -12px;
    border: 0;
    field-sizing: content;
  }

  div > :global(select:hover) {
    color: var(--text);
  }

  /* It shares the bar of the tabs. */
  :global(.compact) {
    div {
      grid-area: 1 / 2;
      gap: 6px;
      max-width: 62vw;
      height: auto;
      padding: 0 10px 0 0;
      border-top: 0;
      border-bottom: 1px solid var(--border);
      contain: content;
    }

    .state {
      min-width: 7px;
    }
  }

  @container (max-width: 124px) {
    span {
      display: none;
    }
  }
</style>
