<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { failToLoad } from '../kit/fail-to-load.ts';
  import { playback } from '../state/playback.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import { PANEL_NAMES, PANELS, panels, type PanelName } from './panels.svelte.ts';

  // Nothing loads until the first picture is there, or is known not to come.
  let hasOpened = $state(false);
  let wasAsked = $state(false);
  $effect(() => playback.engine.on('opened', () => (hasOpened = true)));
  $effect(() => {
    if (playback.trouble || (workspace.sketch && !playback.sketch) || panels.chosen !== PANEL_NAMES[0])
      wasAsked = true;
  });
  const loading = $derived(
    (hasOpened || wasAsked) && panels.shown
      ? PANELS[panels.shown]().catch(() => failToLoad('That panel'))
      : undefined,
  );

  function choose(name: PanelName): void {
    wasAsked = true;
    if (panels.folds && name === panels.shown) panels.fold();
    else panels.show(name);
  }

  function moveByKey({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const at = PANEL_NAMES.indexOf(panels.chosen);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
    if (to === undefined) return;
    const next = (to + PANEL_NAMES.length) % PANEL_NAMES.length;
    panels.show(PANEL_NAMES[next]);
    currentTarget.parentElement!.querySelectorAll('button')[next].focus();
  }
</script>

<div class={['panels', { folds: panels.folds }]}>
  <div class="bar">
    <div role="tablist" aria-label="Panels">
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
    {#if panels.folds && panels.shown}
      <button class="icon" aria-label="Hide the panel" onclick={() => panels.fold()}>
        <ChevronDown size={15} />
      </button>
    {/if}
  </div>
  {#if panels.shown}
    <div role="tabpanel" aria-label="{panels.shown} panel">
      {#await loading then panel}
        {#if panel}<panel.default />{/if}
      {/await}
    </div>
  {/if}
</div>

<style>
  .panels {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: min(150px, 30dvh);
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

  [role='tab'] {
    min-height: max(30px, var(--control-height));
    border: 0;
    border-radius: 0;
    font-weight: 500;
  }

  [aria-selected='true'] {
    box-shadow: 0 -2px var(--accent) inset;
    color: var(--text);
  }

  [role='tabpanel'] {
    flex: 1 1 0;
    overflow: auto;
    border-top: 1px solid var(--border);
    container-type: size;
  }

  .folds {
    flex: none;
    min-height: 0;
  }

  .folds [role='tabpanel'] {
    flex-basis: 28dvh;
  }
</style>
