import { untrack } from 'svelte';
import { expandScene } from '../../sketch/scene/expand.ts';
import { findTab, type Dialect, type Sketch } from '../../sketch/sketch.ts';
import { editing } from '../state/editing.svelte.ts';
import { notices } from '../state/notices.svelte.ts';
import { playback } from '../state/playback.svelte.ts';
import { workspace } from '../state/workspace.svelte.ts';

const textOf = (sketch: Sketch): string => findTab(sketch, 'Image')!.source;

/** The editor's undo and redo bring back text alone, so the dialect follows these texts. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- read only when the sketch changes
const dialects = new Map<string, Dialect>();
workspace.onOpen(() => dialects.clear());

let lastText: string | undefined;
$effect.root(() => {
  $effect(() => {
    const { sketch } = workspace;
    if (!sketch || textOf(sketch) === lastText) return;
    const dialect = dialects.get((lastText = textOf(sketch)));
    if (dialect && dialect !== sketch.dialect) untrack(() => workspace.edit({ ...sketch, dialect }));
  });
});

/** Writes the Scene's marcher into the editor, as one edit. */
export function expandOpenScene(): void {
  const scene = workspace.sketch;
  if (scene?.dialect !== 'scene')
    return notices.tell('Only a Scene, a sketch of float map(vec3 p) alone, can be expanded.');
  try {
    const expanded = expandScene(scene);
    dialects.set(textOf(scene), 'scene').set(textOf(expanded), expanded.dialect);
    editing.chosenTab = 'Image';
    workspace.edit(expanded);
    playback.update(expanded);
    editing.editor?.focus();
    notices.tell('The raymarcher now follows your code. Undo takes it out again.');
  } catch (error) {
    notices.fail(`Not expanded. ${(error as Error).message}`);
  }
}
