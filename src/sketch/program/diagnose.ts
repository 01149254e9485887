import { Lines } from '../../glsl/lines.ts';
import type { Problem, Span } from '../../glsl/token.ts';
import { definitionsOf } from '../../glsl/unit.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { TabName } from '../sketch.ts';
import { FIRST_TOKEN_LINE } from './assemble.ts';
import { readDriverLog } from './driver-log.ts';
import { entryOf } from './entry.ts';
import { looseStatements, type Reading } from './reading.ts';

/** An error at a span of the user's text. A span of the host's own code stands for the tab's start. */
export function errorAt({ tab, sources }: Reading, at: Span | undefined, message: string): Diagnostic {
  const source = sources.find(({ file }) => file === at?.file);
  if (!at || !source) return { severity: 'error', tab: tab.name, line: 1, column: 1, length: 1, message };
  const position = new Lines(source.text).positionAt(at.start);
  return { severity: 'error', tab: source.file as TabName, ...position, length: at.end - at.start, message };
}

/** Why a pass did not compile, from the driver's log of its untreated text. */
export function diagnose(reading: Reading, log: string): Diagnostic[] {
  const { unit } = reading;
  // The driver's messages only follow from these.
  const problems: Problem[] = unit.refusal ? [unit.refusal] : unit.problems;
  if (problems.length) return problems.map(({ at, message }) => errorAt(reading, at, message));
  const entry = entryOf(reading, undefined).name;
  if (!definitionsOf(unit, entry).length && !unit.gaps.length) {
    const [loose] = looseStatements(unit);
    return [
      errorAt(
        reading,
        unit.tokens[loose?.first],
        loose ? 'This is part of a shader' : `There is no function ${entry}.`,
      ),
    ];
  }
  return readDriverLog(log).map(({ line, text }) =>
    errorAt(reading, unit.tokens[Math.min(line - FIRST_TOKEN_LINE, unit.tokens.length - 1)], text),
  );
}
