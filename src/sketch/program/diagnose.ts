import { Lines } from '../../glsl/lines.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { Tab } from '../sketch.ts';
import { readDriverLog } from './driver-log.ts';
import type { Plan } from './plan.ts';

/** Why a pass did not compile. Faults of the preprocessor come first, since the driver's follow from them. */
export function diagnose(tab: Tab, plan: Plan, log: string): Diagnostic[] {
  const lines = new Lines(tab.source);
  const problems = plan.problems.length
    ? plan.problems
    : readDriverLog(log).map(({ line, text }) => ({ at: plan.locate(line), message: text }));
  return problems.map(({ at = { start: 0, end: 1 }, message }) => ({
    severity: 'error',
    tab: tab.name,
    ...lines.positionAt(at.start),
    length: at.end - at.start,
    message,
  }));
}
