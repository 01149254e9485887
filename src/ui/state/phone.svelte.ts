import { MediaQuery } from 'svelte/reactivity';
import { editing } from './editing.svelte.ts';

/** The tallest phones keep about this much above their keyboard. */
const MOST_ABOVE_KEYBOARD = 560;

const narrow = new MediaQuery('max-width: 720px');
const sideways = new MediaQuery('(width >= 560px) and (height <= 480px) and (pointer: coarse)');
const touch = new MediaQuery('pointer: coarse');

/**
 * The part of the window that the on-screen keyboard leaves. Android shrinks the window itself, as index.html asks.
 * Safari shrinks only the visual viewport, and slides it down the page to the caret. A pinch does both too, and is left alone.
 */
function measure(): { top: number; height: number } {
  const { offsetTop, height, scale } = visualViewport!;
  return { top: scale > 1.01 ? 0 : offsetTop, height: Math.round(height * scale) };
}

class Phone {
  /** The bar under the picture has only Play and the time, which brings up the rest. */
  showsTransport = $state(false);
  #visible = $state.raw<ReturnType<typeof measure>>();

  constructor() {
    for (const type of ['resize', 'scroll'])
      visualViewport?.addEventListener(type, () => (this.#visible = measure()));
  }

  /** There are three bars, whichever way the phone is held. */
  get isCompact(): boolean {
    return narrow.current || sideways.current;
  }

  /** The picture is above the code. */
  get isStacked(): boolean {
    return narrow.current && !sideways.current;
  }

  /** The room for the app while code is typed on a touch screen. */
  get aboveKeyboard(): ReturnType<typeof measure> | undefined {
    return touch.current && editing.hasFocus ? (this.#visible ?? measure()) : undefined;
  }

  /** There is room for the picture and the code alone. */
  get isCramped(): boolean {
    return (this.aboveKeyboard?.height ?? Infinity) <= MOST_ABOVE_KEYBOARD;
  }
}

export const phone = new Phone();
