<script lang="ts">
  import { hasCamera } from '../../compile/dialects/index.ts';
  import { workspace } from '../../workspace/workspace.ts';
  import { COMMANDS, type Command } from '../commands/registry.ts';
  import Lazy from '../kit/Lazy.svelte';
  import { tools } from '../state/tools.svelte.ts';
  import CameraMenu from './CameraMenu.svelte';

  const isScene = $derived(!!workspace.sketch && hasCamera(workspace.sketch));
  /** Guesses from the text alone, since they are made on every key. */
  const mentions = (code: RegExp): boolean =>
    !!workspace.sketch?.tabs.some(({ source }) => code.test(source));
  const mayHaveField = $derived(mentions(/\b(?:float|vec[24])\s+\w+\s*\((?:\s*(?:const|in)\s)*\s*vec3\b/));
  const mayHaveUse = $derived(mayHaveField || mentions(/[-+]=?\s*vec2\b|\bdistance\b/));
  const field = $derived(workspace.sketch?.field);
</script>

{#snippet toggle({ label, isOn, run }: Command)}
  <button class="quiet" aria-pressed={isOn!()} onclick={() => run()}>{label}</button>
{/snippet}

<div
  class={['dense', { rests: !isScene && !tools.sculpts, mayHaveUse }]}
  role="group"
  aria-label="Picture tools"
>
  {@render toggle(COMMANDS.sculpt)}
  {#if tools.sculpts}<Lazy name="Sculpt" load={() => import('../sculpt/Sculpt.svelte')} />{/if}
  {#if isScene}
    {@render toggle(COMMANDS.trace)}
    {#if tools.traces}<Lazy name="Trace" load={() => import('../trace/Trace.svelte')} />{/if}
    <CameraMenu />
  {/if}
  {#if field || (mayHaveField && !isScene)}{@render toggle(COMMANDS.viewAsScene)}{/if}
  {#if field}<Lazy name="The Scene" load={() => import('../sculpt/FieldChoice.svelte')} />{/if}
</div>

<style>
  div {
    position: absolute;
    top: 6px;
    left: 6px;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    max-width: calc(100% - 12px);
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: color-mix(in srgb, var(--raised) 85%, transparent);
    transition: opacity 0.15s;
  }

  div > :global(button[aria-pressed='true']) {
    background: var(--accent);
    color: var(--on-accent);
  }

  /* Most shaders have no use for these, so their picture stays clear until the pointer comes. */
  @media (hover) {
    :global(.room:not(:hover)) > .rests:not(:focus-within) {
      opacity: 0;
    }
  }

  @media (hover: none) {
    .rests:not(.mayHaveUse) {
      display: none;
    }
  }

  /* A phone's picture is small. */
  :global(.compact) {
    div {
      top: 4px;
      left: 4px;
      padding: 0;
    }

    div > :global(button) {
      min-height: 30px;
      padding-inline: 7px;
    }
  }
</style>
