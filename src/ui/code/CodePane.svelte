<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import CommandButton from '../commands/CommandButton.svelte';
  import { COMMANDS } from '../commands/registry.ts';
  import Switch from '../kit/Switch.svelte';
  import { settings } from '../state/settings.svelte.ts';
  import Editor from './Editor.svelte';
  import Problems from './Problems.svelte';
  import StatusLine from './StatusLine.svelte';
  import TabStrip from './TabStrip.svelte';
</script>

<section aria-label="Code">
  <div class="bar">
    <TabStrip />
    <div class="options">
      <Switch label={COMMANDS.compileOnEdit.label} bind:checked={settings.compileOnEdit} />
      <span class="optional">
        <Switch label={COMMANDS.rewindOnCompile.label} bind:checked={settings.rewindOnCompile} />
      </span>
      <CommandButton command={COMMANDS.versions} icon={History} />
    </div>
  </div>
  <div class="text">
    <Editor />
    <Problems />
  </div>
  <StatusLine />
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
    flex-wrap: wrap-reverse;
    justify-content: end;
    column-gap: 8px;
    padding-right: 6px;
    border-bottom: 1px solid var(--border);
    color: var(--muted);
    container-type: inline-size;
  }

  .options {
    display: flex;
    align-items: center;
    gap: 14px;
  }

  .text {
    position: relative;
  }

  @container (max-width: 440px) {
    .optional {
      display: none;
    }
  }
</style>
