import { applyEdits, type TextEdit } from '../glsl/text-edit.ts';
import type { Sketch } from './sketch.ts';

/** Each edit's `file` is the name of its tab. */
export function withEdits(sketch: Sketch, edits: TextEdit[]): Sketch {
  const tabs = sketch.tabs.map((tab) => {
    const own = edits.filter(({ file }) => file === tab.name);
    return own.length ? { ...tab, source: applyEdits(tab.source, own) } : tab;
  });
  return { ...sketch, tabs };
}
