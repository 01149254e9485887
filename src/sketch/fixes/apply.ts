import { applyEdits } from '../../glsl/text-edit.ts';
import type { Fix } from '../diagnostic.ts';
import { withVertexTab } from '../mesh/vertex-tab.ts';
import type { Sketch } from '../sketch.ts';

/** `sketch` must have the text that the fix was made for. */
export function applyFix(sketch: Sketch, { edits, dialect = sketch.dialect, vertexTab }: Fix): Sketch {
  const tabs = sketch.tabs.map((tab) => {
    const own = edits.filter(({ file }) => file === tab.name);
    return own.length ? { ...tab, source: applyEdits(tab.source, own) } : tab;
  });
  const edited = { ...sketch, dialect, tabs };
  return vertexTab ? withVertexTab(edited, vertexTab.source) : edited;
}
