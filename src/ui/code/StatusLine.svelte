<script lang="ts">
  import { DIALECT_NAMES } from '../../sketch/dialect-names.ts';
  import { DIALECTS, type Dialect } from '../../sketch/sketch.ts';
  import { COMMANDS, tooltip } from '../commands/registry.ts';
  import { editing } from '../state/editing.svelte.ts';
  import { playback } from '../state/playback.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import { chooseDialect } from './dialect.ts';
  import { loopLimit, restoreLoopLimit } from './offers.svelte.ts';

  const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

  const [tone, text] = $derived.by(() => {
    const { report, sketch, trouble, compileMs } = playback;
    if (!sketch || trouble) return ['idle', 'Not running'];
    if (!settings.compileOnEdit && editing.uncompiled) return ['warning', 'Edited since the last compile'];
    if (!report) return ['idle', 'Compiling…'];
    const errors = report.diagnostics.filter(({ severity }) => severity === 'error').length;
    return errors ? ['error', count(errors, 'error')] : ['good', `Compiled in ${Math.ceil(compileMs)} ms`];
  });
</script>

<div class="muted">
  <span class="state {tone}">{text}</span>
  {#if !settings.compileOnEdit}
    <button title={tooltip(COMMANDS.compile)} onclick={COMMANDS.compile.run}>Compile</button>
  {/if}
  {#if editing.warnings.length}
    <button
      class="quiet warnings"
      title="Code that may look different on another GPU. Click to {settings.listWarnings
        ? 'hide'
        : 'show'} the list."
      aria-expanded={settings.listWarnings}
      onclick={() => (settings.listWarnings = !settings.listWarnings)}
    >
      {count(editing.warnings.length, 'warning')}
    </button>
  {/if}
  {#if loopLimit.isOff}
    <span class="state warning">Loop limit off</span>
    <button title="Limit loops again, and restart" onclick={restoreLoopLimit}>Turn on</button>
  {/if}
  <span class="count">{count(editing.tab?.source.length ?? 0, 'character')}</span>
  <select
    aria-label="Dialect"
    title="The dialect that the code is read in"
    value={workspace.sketch?.dialect}
    onchange={({ currentTarget }) => chooseDialect(currentTarget.value as Dialect)}
  >
    {#each DIALECTS as dialect (dialect)}
      <option value={dialect}>{DIALECT_NAMES[dialect]}</option>
    {/each}
  </select>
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

  .state::before {
    content: '';
    display: inline-block;
    width: 7px;
    height: 7px;
    margin-right: 7px;
    border-radius: 50%;
    background: var(--dot, var(--border-strong));
  }

  .good {
    --dot: var(--success);
  }

  .warning {
    --dot: var(--warning);
  }

  .error {
    --dot: var(--danger);
    color: var(--danger);
  }

  button {
    min-height: 22px;
    color: var(--text);
  }

  .warnings {
    padding: 0 6px;
    color: var(--warning);
  }

  .count {
    margin-left: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  select {
    flex: none;
    height: 24px;
    min-height: 0;
    margin-right: -8px;
    padding: 0 4px;
    border: 0;
    background-color: var(--surface);
    color: inherit;
    font-size: inherit;
    cursor: pointer;
    field-sizing: content;
  }

  select:hover {
    color: var(--text);
  }
</style>
