import type { Token } from '../../glsl/token.ts';
import type { Unit } from '../../glsl/unit.ts';

/** The tokens of each preprocessor line as written, from its `#` on, without comments. */
export function directivesOf({ written }: Unit): Token[][] {
  const lines: Token[][] = [];
  let line: Token[] | undefined;
  for (const token of [...written.values()].flat()) {
    if (token.kind === 'comment') continue;
    if (token.opensLine) line = token.text === '#' ? (lines[lines.length] = []) : undefined;
    line?.push(token);
  }
  return lines;
}
