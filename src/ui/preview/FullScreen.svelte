<!-- What full screen adds to the picture: bars that leave at rest, and the code. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { editing } from '../state/editing.svelte.ts';
  import { CODE_ID, fullScreen, SCREEN_ID } from '../state/full-screen.svelte.ts';

  const REST_MS = 2000;

  const screen = document.getElementById(SCREEN_ID)!;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Somebody is using a bar, though nothing moves. */
  const isInUse = (): boolean =>
    !!screen.querySelector('[aria-label=Transport] :is(:focus-visible, :active), :popover-open');

  function rest(): void {
    if (isInUse()) return stir();
    screen.toggleAttribute('data-resting', true);
  }

  function stir(): void {
    clearTimeout(timer);
    screen.removeAttribute('data-resting');
    timer = setTimeout(rest, REST_MS);
  }

  onMount(() => {
    stir();
    return () => {
      clearTimeout(timer);
      screen.removeAttribute('data-resting');
    };
  });

  /** Only what is inside the full-screen element is shown, so the code pane moves here and back. */
  function borrowCode(element: HTMLElement): () => void {
    const pane = document.getElementById(CODE_ID)!;
    const place = new Comment();
    pane.replaceWith(place);
    element.append(pane);
    editing.editor?.focus();
    return () => place.replaceWith(pane);
  }
</script>

<svelte:document onpointermove={stir} onpointerdown={stir} onfocusin={stir} />

{#if fullScreen.showsCode}<div class="code" {@attach borrowCode}></div>{/if}

<style>
  .code {
    position: absolute;
    inset: 0 auto 40px 0;
    z-index: 3;
    display: grid;
    grid-template: 'code' minmax(0, 1fr) / minmax(0, 1fr);
    width: min(100%, max(55%, 640px));
  }

  .code :global {
    > section,
    .monaco-editor,
    .monaco-editor :is(.monaco-editor-background, .margin, .native-edit-context) {
      outline: 0;
      background: none;
    }

    /* Each line has a dark ground of its own, so it reads on any picture and hides little of it. */
    .view-line > span,
    .line-numbers {
      background: #000c;
    }

    /* It lies under that ground. */
    .monaco-editor .view-overlays .selected-text {
      background: #6aa5ff;
    }

    .monaco-editor .view-overlays .current-line {
      display: none;
    }

    > section > :not(.text) {
      background: #101114e6;
      transition: opacity 0.3s;
    }
  }

  :global(#screen:fullscreen) {
    :global(> [aria-label='Transport']) {
      position: absolute;
      inset: auto 0 0;
      z-index: 3;
      padding: 0 10px;
      background: #101114e6;
      transition: opacity 0.3s;
    }

    /* The code takes their corner. */
    &:has(.code) :global([aria-label='Picture tools']) {
      right: 6px;
      left: auto;

      @media (max-width: 720px) {
        display: none;
      }
    }
  }

  :global(#screen[data-resting]) :global {
    &,
    * {
      cursor: none !important;
    }

    :is([aria-label='Transport'], [aria-label='Picture tools'], #code-pane > :not(.text)) {
      opacity: 0;
      pointer-events: none;
    }
  }
</style>
