import { Lines } from '../../glsl/lines.ts';
import { portabilityWarnings } from '../../glsl/queries/portability/warnings.ts';
import type { Problem } from '../../glsl/token.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { Reading } from '../program/reading.ts';
import type { Sketch } from '../sketch.ts';
import { entryPointsOf } from './entry-points.ts';
import { readingOf } from './readings.ts';

const kept = new WeakMap<Reading, Problem[]>();

/** twigl's whole style rests on variables that start at zero, so nothing is said of them there. */
function warningsOfTab(reading: Reading): Problem[] {
  if (!kept.has(reading))
    kept.set(reading, portabilityWarnings(reading.unit, entryPointsOf(reading), reading.dialect === 'twigl'));
  return kept.get(reading)!;
}

/** What may look different on another GPU, tab by tab. Common is judged by what the other tabs use of it. */
export function warningsOf(sketch: Sketch): Diagnostic[] {
  const all = sketch.tabs.flatMap(({ name }) =>
    name === 'Common' ? [] : warningsOfTab(readingOf(sketch, name)),
  );
  return sketch.tabs.flatMap(({ name: tab, source }) => {
    const own = new Map(all.filter(({ at }) => at.file === tab).map((each) => [each.at.start, each]));
    if (!own.size) return [];
    const lines = new Lines(source);
    return [...own.values()]
      .sort((a, b) => a.at.start - b.at.start)
      .map(({ at, message }) => ({
        severity: 'warning',
        tab,
        ...lines.positionAt(at.start),
        length: at.end - at.start,
        message,
      }));
  });
}
