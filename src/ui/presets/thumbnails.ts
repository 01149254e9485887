import { createEngine } from '../../player/engine.ts';
import { loadPreset, PRESETS } from '../../sketch/presets.ts';
import { SvelteMap } from 'svelte/reactivity';

const WIDTH = 400;
const HEIGHT = 225;

/** The address of each preset's picture, kept for as long as the page lives. */
export const thumbnails = new SvelteMap<string, string>();

/** Draws the missing thumbnails, one at a time, on an engine of their own. */
export async function drawThumbnails(signal: AbortSignal): Promise<void> {
  const missing = PRESETS.filter(({ name }) => !thumbnails.has(name));
  if (!missing.length) return;
  const engine = createEngine(document.createElement('canvas'), { autoplay: false });
  signal.addEventListener('abort', () => engine.destroy());
  try {
    await engine.resize(WIDTH, HEIGHT);
    for (const { name } of missing) {
      await engine.open(await loadPreset(name));
      await engine.step();
      const picture = await engine.thumbnail(WIDTH);
      if (signal.aborted) return;
      thumbnails.set(name, URL.createObjectURL(picture));
    }
  } catch {
    // The gallery works without pictures, and the preview says why there are none.
  } finally {
    engine.destroy();
  }
}
