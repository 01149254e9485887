import { Viewer } from '../../player/viewer/viewer.ts';
import { parseLink } from '../../sketch/link.ts';
import { FIRST_PRESET, loadPreset } from '../../sketch/presets.ts';
import { playback } from '../state/playback.svelte.ts';

/** The picture alone, for another site's frame. It loads no editor and touches no storage. */
export async function showEmbed(): Promise<void> {
  const { canvas, engine } = playback;
  document.body.style.height = '100dvh';
  const viewer = new Viewer(document.body, canvas, engine);
  const href = location.pathname + location.hash;
  const link = { href, target: '_blank', rel: 'noopener', textContent: 'Open in Marchpane' };
  viewer.parts.bar.append(Object.assign(document.createElement('a'), link));
  addEventListener('hashchange', () => location.reload());
  try {
    const found = parseLink(location.hash) ?? { type: 'preset', name: FIRST_PRESET };
    const sketch = found.type === 'preset' ? await loadPreset(found.name) : found.sketch;
    document.title = `${sketch.title} · Marchpane`;
    await engine.open(sketch);
  } catch (error) {
    viewer.fail((error as Error).message);
  }
}
