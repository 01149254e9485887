import { tokenize } from '../../glsl/lexer.ts';
import { literalValue } from '../../glsl/meaning/constants.ts';
import type { LiveNumber } from '../../glsl/rewrite/numbers.ts';
import type { Source } from '../../glsl/token.ts';
import { findTab, type Sketch, type TabName } from '../sketch.ts';

const LONGEST_NUMBER = 32;

/**
 * The values of a draft's live numbers in a later sketch, if nothing but their digits has changed in its sources. It
 * reads no other code, so it takes no time, but misses a number that also steers `#if`.
 */
export function rereadNumbers(
  sources: Source[],
  live: LiveNumber[],
  sketch: Sketch,
): Record<string, number[]> | undefined {
  const numbers: Record<string, number[]> = {};
  for (const { file, text: before } of sources) {
    let rest = findTab(sketch, file as TabName)?.source ?? '';
    let done = 0;
    const own = live.filter(({ token }) => token.file === file).sort((a, b) => a.token.start - b.token.start);
    for (const { name, type, value, token } of own) {
      const between = before.slice(done, token.start);
      if (!rest.startsWith(between)) return;
      const [written] = tokenize({ file, text: rest.slice(between.length, between.length + LONGEST_NUMBER) });
      if (written?.kind !== token.kind || type === 'bool') return;
      numbers[name] = [literalValue(written.text, written.kind) * Math.sign(1 / value)];
      rest = rest.slice(between.length + written.end);
      done = token.end;
    }
    if (rest !== before.slice(done)) return;
  }
  return numbers;
}
