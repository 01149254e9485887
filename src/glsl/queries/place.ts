import type { Scope } from '../meaning/symbols.ts';
import type { Token } from '../token.ts';
import type { Unit } from '../unit.ts';

/** Where the caret or the pointer is. */
export interface Place {
  file: string;
  offset: number;
}

/** Holds for the same written token in two readings, and for the copies that macros make of it. */
export const sameSpot = (a: Token, b: Token): boolean => a.start === b.start && a.file === b.file;

/** The written tokens of a file, and which of them is the last to start before the place (-1 for none). */
export function writtenBefore(unit: Unit, { file, offset }: Place): { written: Token[]; at: number } {
  const written = unit.written.get(file) ?? [];
  let [low, high] = [0, written.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (written[middle].start < offset) low = middle + 1;
    else high = middle;
  }
  return { written, at: low - 1 };
}

export function isInComment(token: Token | undefined, offset: number): boolean {
  if (!token || offset > token.end) return false;
  if (token.kind === 'invalid') return token.text.startsWith('/*');
  return token.kind === 'comment' && (offset < token.end || token.text.startsWith('//'));
}

/** The written name that the place touches. */
export function nameAt(unit: Unit, place: Place): Token | undefined {
  const { written, at } = writtenBefore(unit, place);
  return [written[at + 1], written[at]].find(
    (token) => token?.kind === 'name' && token.start <= place.offset && place.offset <= token.end,
  );
}

/** Where the compiler sees a written token: once for plain code, once for each use of a macro's body. */
export function indicesOf({ tokens }: Unit, written: Token): number[] {
  const indices: number[] = [];
  for (let at = 0; at < tokens.length; at++) if (sameSpot(tokens[at], written)) indices.push(at);
  return indices;
}

/** The token as it stands in the code: for one from a macro, the macro's call. */
export const siteOf = (unit: Unit, index: number): Token => unit.sites[index] ?? unit.tokens[index];

/** The last token that the compiler sees before the place. */
export function indexBefore(unit: Unit, { file, offset }: Place): number {
  const files = [...unit.written.keys()];
  const earlier = files.slice(0, files.indexOf(file));
  return unit.tokens.findLastIndex((_, at) => {
    const site = siteOf(unit, at);
    return site.file === file ? site.start < offset : earlier.includes(site.file);
  });
}

/** The innermost scope that is open just after a token. */
export function scopeAfter({ scopes, gaps }: Unit, index: number): Scope {
  const isUnclosed = gaps.some(({ at }) => at === index + 1);
  return scopes.findLast(({ first, last }) => first <= index && index < last + +isUnclosed) ?? scopes[0];
}
