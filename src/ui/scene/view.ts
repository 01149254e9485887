import type { Sketch } from '../../sketch/sketch.ts';
import { playback } from '../state/playback.svelte.ts';
import { settings } from '../state/settings.svelte.ts';
import { workspace } from '../state/workspace.svelte.ts';

/** Moves a Scene's camera or a mesh, which is saved like a moved control and shows even while edits wait for Compile. */
export function changeView(view: Pick<Sketch, 'camera' | 'mesh'>): void {
  if (!workspace.sketch) return;
  if (!settings.compileOnEdit && playback.sketch) playback.update({ ...playback.sketch, ...view });
  workspace.edit({ ...workspace.sketch, ...view }, { keep: false });
}
