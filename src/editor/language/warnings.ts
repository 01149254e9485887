import { editor } from 'monaco-editor/editor';
import { warningsOf } from '../../sketch/language/warnings.ts';
import { markerOf } from '../tab-model.ts';
import type { Documents } from './documents.ts';

export function showWarnings({ sketch, host }: Documents): void {
  if (!sketch) return;
  const warnings = warningsOf(sketch);
  for (const { name } of sketch.tabs) {
    const model = host.modelOf(name);
    const own = warnings.filter(({ tab }) => tab === name).map(markerOf);
    if (model) editor.setModelMarkers(model, 'portability', own);
  }
  host.app.warn(warnings);
}
