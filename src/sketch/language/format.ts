import { format } from '../../glsl/format/format.ts';
import type { TextEdit } from '../../glsl/text-edit.ts';
import type { Sketch, TabName } from '../sketch.ts';
import { readingOf } from './readings.ts';

/** The changes that tidy a tab. Shaders use `__LINE__` as a seed, so where it is in reach no line moves. */
export function formatTab(sketch: Sketch, name: TabName, indent: string): TextEdit[] {
  const { unit, tab } = readingOf(sketch, name);
  const countsLines = [...unit.written.values()].some((tokens) =>
    tokens.some(({ text }) => text === '__LINE__'),
  );
  return format({ file: name, text: tab.source }, indent, countsLines);
}
