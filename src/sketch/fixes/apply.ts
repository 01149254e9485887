import type { Fix } from '../diagnostic.ts';
import { withVertexTab } from '../mesh/vertex-tab.ts';
import type { Sketch } from '../sketch.ts';
import { withEdits } from '../with-edits.ts';

/** `sketch` must have the text that the fix was made for. */
export function applyFix(sketch: Sketch, { edits, dialect = sketch.dialect, vertexTab }: Fix): Sketch {
  const edited = withEdits({ ...sketch, dialect }, edits);
  return vertexTab ? withVertexTab(edited, vertexTab.source) : edited;
}
