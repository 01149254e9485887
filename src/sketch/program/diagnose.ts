import type { Problem } from '../../glsl/token.ts';
import { definitionsOf } from '../../glsl/unit.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { FIRST_TOKEN_LINE } from './assemble.ts';
import { readDriverLog } from './driver-log.ts';
import { entryOf } from './entry.ts';
import { errorAt } from './error-at.ts';
import { looseStatements, type Reading } from './reading.ts';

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
