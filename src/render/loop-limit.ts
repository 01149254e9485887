import type { Span } from '../glsl/token.ts';
import { errorAt } from '../sketch/program/error-at.ts';
import type { Reading } from '../sketch/program/reading.ts';
import { findTab, type Sketch } from '../sketch/sketch.ts';
import type { Gpu } from './gpu.ts';
import type { Cut } from './protocol.ts';

/** How many iterations a pixel or a vertex gets at first. */
export const LEAST_ALLOWANCE = 2 ** 12;

/** What to try after a cut, or nothing where the allowance is already all there is. */
export const raised = (allowance: number, { mostIterations }: Gpu): number | undefined =>
  // A little over what is promised.
  allowance <= mostIterations ? Math.min(allowance * 4, Math.round(mostIterations * 1.05)) : undefined;

export function tooLong({ mostIterations }: Gpu, reading: Reading, loop: Span, what: string): Cut {
  const message = `This loop is too long or endless: a ${what} needed more than ${mostIterations.toLocaleString('en')} iterations.`;
  const source = reading.sources.find(({ file }) => file === loop?.file)?.text;
  return { cut: { ...errorAt(reading, loop, message), code: 'loop' }, source };
}

/** A tab that fails to compile runs its last good program, whose loops may be in a text that is gone. */
export const isInOlderCode = ({ cut, source }: Cut, sketch: Sketch): boolean =>
  source !== undefined && source !== findTab(sketch, cut.tab)?.source;
