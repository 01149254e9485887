<script lang="ts">
  import Guide from './Guide.svelte';
  import Lazy from '../kit/Lazy.svelte';
  import Panels from '../panels/Panels.svelte';
  import { phone } from '../state/phone.svelte.ts';
  import { playback } from '../state/playback.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { fullScreen, SCREEN_ID } from '../state/full-screen.svelte.ts';
  import ShortTransport from './ShortTransport.svelte';
  import Stage from './Stage.svelte';
  import Transport from './Transport.svelte';
  import { workspace } from '../../workspace/workspace.ts';

  const canPlay = $derived(playback.trouble?.kind !== 'unsupported');
  /** By the sketch as it was opened, so that the picture stays put while a first description is typed. */
  const hasCaption = $derived.by(() => {
    const { description, lessons, lesson, exercise } = workspace.opened ?? {};
    // The guide shows the text of a course and of a lesson.
    return !!description?.trim() && !(lessons?.length || lesson || exercise);
  });
</script>

<section aria-label="Picture" class={settings.shape}>
  <div id={SCREEN_ID} class="screen">
    <div class="stage"><Stage /></div>
    {#if canPlay}<Transport />{/if}
    {#if fullScreen.isOn}<Lazy name="Part of full screen" load={() => import('./FullScreen.svelte')} />{/if}
  </div>
  {#if hasCaption}
    {#await playback.firstPicture then}
      <Lazy name="The description" load={() => import('../open/Caption.svelte')} />
    {/await}
  {/if}
  <Guide />
  <Panels>
    {#if phone.isCompact && canPlay}<ShortTransport />{/if}
  </Panels>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    grid-area: preview;
  }

  .screen {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 10px 10px 0;
    background: var(--background);
  }

  .stage {
    position: relative;
    width: 100%;
    min-height: 0;
    aspect-ratio: 16 / 9;
  }

  .fill .screen,
  .fill .stage,
  :fullscreen .stage {
    flex: auto;
  }

  .screen:fullscreen {
    padding: 0;
    background: black;
    color: var(--text);
    color-scheme: dark;
  }

  :global(.cramped) section > :global(:not(.screen)),
  :global(.cramped) .screen :global([aria-label='Picture tools']) {
    display: none;
  }

  :global(.compact) {
    section {
      reading-flow: flex-visual;
    }

    .screen {
      position: relative;
      padding: 0;
    }

    /* Play stays with the picture, and the text goes next to the code. */
    section > :global(:is(section, .guide)) {
      order: 1;
    }

    /* The lesson stays with its sliders, and otherwise leaves its room to the code. */
    section:has(:global([role='tabpanel']:not(.Controls))) > :global(:is(section, .guide)) {
      display: none;
    }
  }

  :global(.stacked) {
    section {
      border-bottom: 1px solid var(--border);
    }

    .screen {
      max-height: 36dvh;
    }
  }

  :global(.stacked.cramped) .screen {
    max-height: calc(0.3 * var(--app-height));
  }

  /* In a low window the picture keeps its share, and the rest scrolls under it. */
  @media (height <= 480px) {
    :global(.app:not(.stacked, .cramped)) {
      section {
        overflow: hidden auto;
        background: var(--surface);
        scroll-padding-top: 44dvh;
      }

      .screen {
        position: sticky;
        top: 0;
        z-index: 2;
        min-height: 44dvh;
      }
    }
  }
</style>
