import { editor } from 'monaco-editor/editor';
import { survey } from '../survey.ts';
import { markerOf } from '../tab-model.ts';
import type { Documents } from './documents.ts';

export async function showWarnings({ sketch, host }: Documents): Promise<void> {
  if (!sketch) return;
  const tabs = host.app.sketch()?.tabs;
  const warnings = await survey('warnings', sketch);
  const hasChanged = host.app.sketch()?.tabs.some(({ source }, at) => source !== tabs?.[at]?.source);
  // Each change of the code brings a survey of its own.
  if (!warnings || hasChanged) return;
  for (const { name } of sketch.tabs) {
    const model = host.modelOf(name);
    const own = warnings.filter(({ tab }) => tab === name).map(markerOf);
    if (model) editor.setModelMarkers(model, 'portability', own);
  }
  host.app.warn(warnings);
}
