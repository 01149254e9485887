<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import CommandButton from '../commands/CommandButton.svelte';
  import { COMMANDS } from '../commands/registry.ts';
  import Lazy from '../kit/Lazy.svelte';
  import Switch from '../kit/Switch.svelte';
  import { CODE_ID } from '../state/full-screen.svelte.ts';
  import { phone } from '../state/phone.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import Editor from './Editor.svelte';
  import Problems from './Problems.svelte';
  import StatusLine from './StatusLine.svelte';
  import TabStrip from './TabStrip.svelte';
  import VimBar from './VimBar.svelte';
</script>

<section id={CODE_ID} aria-label="Code">
  <div class="bar">
    <TabStrip />
    {#if !phone.isCompact}
      <div class="switches">
        <span><Switch label={COMMANDS.compileOnEdit.label} bind:checked={settings.compileOnEdit} /></span>
        <span><Switch label={COMMANDS.rewindOnCompile.label} bind:checked={settings.rewindOnCompile} /></span>
      </div>
      <CommandButton command={COMMANDS.versions} icon={History} />{/if}
  </div>
  <div class="text">
    <Editor />
    <Problems />
  </div>
  {#if settings.vimKeys}<VimBar />{/if}
  <StatusLine />
  {#if phone.aboveKeyboard}<Lazy name="The row of symbols" load={() => import('./Symbols.svelte')} />{/if}
</section>

<style>
  section {
    display: grid;
    grid-area: code;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    background: var(--surface);
  }

  .bar {
    display: flex;
    align-items: center;
    padding: 0 6px;
    border-bottom: 1px solid var(--border);
    color: var(--muted);
  }

  /* They show where the tabs leave room. Settings has them too. */
  .switches {
    display: flex;
    flex: 1;
    justify-content: end;
    container-type: inline-size;
  }

  span {
    margin: 0 6px;
  }

  .text {
    position: relative;
  }

  :global(.compact) {
    section {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    .bar {
      padding-right: 0;
    }

    .text {
      grid-column: 1 / -1;
    }
  }

  @container (max-width: 320px) {
    span + span {
      display: none;
    }
  }

  @container (max-width: 170px) {
    span {
      display: none;
    }
  }
</style>
