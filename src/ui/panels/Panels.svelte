<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import Lazy from '../kit/Lazy.svelte';
  import { phone } from '../state/phone.svelte.ts';
  import { playback } from '../state/playback.svelte.ts';
  import { workspace } from '../../workspace/workspace.ts';
  import { PANEL_NAMES, panels, type PanelName } from '../state/panels.svelte.ts';

  /** What shares the bar with the tabs. */
  const { children }: { children: Snippet } = $props();

  const PANELS = {
    Controls: () => import('../controls/ControlsPanel.svelte'),
    Channels: () => import('../channels/ChannelsPanel.svelte'),
    Inspect: () => import('../inspect/InspectPanel.svelte'),
    About: () => import('./About.svelte'),
  };

  // Nothing loads until the first picture is there, or is known not to come.
  let hasOpened = $state(false);
  let wasAsked = $state(false);
  void playback.firstPicture.then(() => (hasOpened = true));
  $effect(() => {
    if (playback.trouble || (workspace.sketch && !workspace.running) || panels.chosen !== PANEL_NAMES[0])
      wasAsked = true;
  });

  let list: HTMLElement;

  function choose(name: PanelName): void {
    wasAsked = true;
    if (panels.folds && name === panels.shown) panels.fold();
    else panels.show(name);
  }

  const focusChosen = (): void => list.querySelectorAll('button')[PANEL_NAMES.indexOf(panels.chosen)].focus();

  function moveByKey(event: KeyboardEvent): void {
    const at = PANEL_NAMES.indexOf(panels.chosen);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    panels.show(PANEL_NAMES.at(to % PANEL_NAMES.length)!);
    focusChosen();
  }

  function hide(): void {
    focusChosen();
    panels.fold();
  }
</script>

<div class={['panels', { folds: panels.folds }]}>
  <div class="bar">
    {@render children()}
    <div role="tablist" aria-label="Panels" bind:this={list}>
      {#each PANEL_NAMES as name (name)}
        <button
          role="tab"
          aria-selected={name === panels.shown}
          tabindex={name === panels.chosen ? 0 : -1}
          onclick={() => choose(name)}
          onkeydown={moveByKey}
        >
          {name}
        </button>
      {/each}
    </div>
    {#if panels.folds && panels.shown && !phone.isCompact}
      <button class="icon" aria-label="Hide the panel" onclick={hide}>
        <ChevronDown size={15} />
      </button>
    {/if}
  </div>
  {#if panels.shown}
    <div role="tabpanel" class={panels.shown} tabindex="0" aria-label="{panels.shown} panel">
      {#if hasOpened || wasAsked}<Lazy name="That panel" load={PANELS[panels.shown]} />{/if}
    </div>
  {/if}
</div>

<style>
  .panels {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: min(184px, 30dvh);
    border-top: 1px solid var(--border);
    background: var(--surface);
  }

  .bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0 6px;
    color: var(--muted);
  }

  [role='tablist'] {
    display: flex;
  }

  [role='tabpanel'] {
    flex: 1 1 0;
    overflow: auto;
    border-top: 1px solid var(--border);
    outline-offset: -2px;
    scrollbar-width: thin;
    container-type: size;
  }

  .folds {
    flex: none;
    min-height: 0;
  }

  .folds [role='tabpanel'] {
    flex-basis: 28dvh;
  }

  /* The code gets whatever the panel can spare. Only Inspect draws to fit its height. */
  :global(.compact) {
    .bar {
      padding: 0 2px;
    }

    [role='tab'] {
      padding: 0 clamp(3px, 10vw - 29px, 10px);
    }

    .folds [role='tabpanel'] {
      flex-basis: 26dvh;
    }

    .folds [role='tabpanel']:not(.Inspect) {
      flex-basis: auto;
      max-height: 26dvh;
      container-type: inline-size;
    }

    .folds [role='tabpanel'].Controls {
      max-height: 22dvh;
    }
  }

  /* Beside the code, a panel takes no room from it. */
  :global(.compact:not(.stacked)) .folds [role='tabpanel'] {
    min-height: min(140px, 34dvh);
  }
</style>
