// What follows a paste into the code.
import { withVertexTab } from '../compile/mesh/vertex-tab.ts';
import { detectDialect } from '../compile/dialects/detect.ts';
import type { Pasted } from '../formats/paste.ts';
import { isShadertoyAddress } from '../formats/shadertoy/recognise.ts';
import { withLoop } from '../sketch/loop.ts';
import { findTab, type Sketch, type TabName } from '../sketch/sketch.ts';
import { leaveLessonFor } from './leave-lesson.ts';
import { notices } from './notices.ts';
import { workspace } from './workspace.ts';

export interface Paste extends Pasted {
  tab: TabName;
  /** The sketch without the paste, and the gesture of the edit that added it. */
  before: Sketch;
  gesture: object;
  /** Present where `text` is not what was pasted: puts it in, within the paste's undo step. */
  mend?(): void;
  /** Nothing else is left in the tab. */
  isWholeText: boolean;
}

let vertexPaste: (Paste & { after: Sketch }) | undefined;

workspace.on('open', () => (vertexPaste = undefined));

/** Moves a vertex shader that has just been pasted, and brings back the text that it replaced. Tells whether it did. */
export function movePastedVertex(source: string | undefined): boolean {
  if (!vertexPaste || vertexPaste.text.trim() !== source?.trim()) return false;
  const { before, after, text } = vertexPaste;
  vertexPaste = undefined;
  const change = (now: Sketch): Sketch =>
    withVertexTab(now.tabs === after.tabs ? { ...now, tabs: before.tabs } : now, text);
  workspace.apply({ kind: 'structure', change });
  workspace.chosenTab = 'Vertex';
  return true;
}

/** Tells whether the paste was a sketch, which it takes out of the code again for the caller to open. */
export function afterPaste(paste: Paste): boolean {
  const { kind, text, tab, before, gesture } = paste;
  if (kind === 'sketch' || (paste.isWholeText && isShadertoyAddress(text))) {
    workspace.apply({ kind: 'code', gesture, change: () => before });
    return true;
  }
  // Kept even where the two texts have most of their lines in common.
  if (paste.isWholeText && findTab(before, tab)?.source.trim()) workspace.autosave?.keepEarlier(before);
  paste.mend?.();
  if (paste.mend)
    notices.tell('Cleaned up the paste: it held characters, line numbers or markup that are not GLSL.');
  if (kind === 'vertex' && tab !== 'Vertex') {
    vertexPaste = { ...paste, after: workspace.sketch! };
    notices.tell('This is a vertex shader.', {
      label: 'Move to the Vertex tab',
      run: () => movePastedVertex(text),
    });
  } else if (paste.isWholeText && tab === 'Image') {
    leaveLessonFor(text, before, gesture);
    const dialect = detectDialect(text);
    // Another shader has another shape, which is framed anew, and another pace.
    const change = (sketch: Sketch): Sketch => ({
      ...withLoop(sketch, undefined),
      dialect,
      camera: undefined,
      field: undefined,
    });
    if (dialect !== before.dialect || before.camera || before.loop)
      workspace.apply({ kind: 'code', gesture, change });
  }
  return false;
}
