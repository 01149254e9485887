import type { Token } from '../../../glsl/token.ts';
import { sourceOf, type Site } from '../../fixes/site.ts';

export const PARTNERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

/** The nearest opening bracket before a token that is still open there. */
export function openBracket(tokens: Token[], before: number, closing: string): number | undefined {
  for (let at = before - 1, depth = 0; at >= 0; at--) {
    if (tokens[at].text === closing) depth++;
    else if (tokens[at].text === PARTNERS[closing] && depth-- === 0) return at;
  }
}

/** Counting blames a function's own brace. The one meant is the first whose partner is indented less than its line. */
export function unclosedBrace(
  { unit: { tokens, sites }, reading }: Site,
  before: number,
): number | undefined {
  const outermost = openBracket(tokens, before, '}');
  const open: { at: number; indent: number }[] = [];
  let indent = 0;
  for (let at = 0; at < before; at++) {
    const { text, opensLine, file, start } = tokens[at];
    if (opensLine && file && !sites[at]) {
      const source = sourceOf(reading, file);
      indent = source.slice(source.lastIndexOf('\n', start) + 1, start).replaceAll('\t', '    ').length;
    }
    if (text === '{') open.push({ at, indent });
    const partner = text === '}' ? open.pop() : undefined;
    if (
      partner &&
      partner.at > (outermost ?? Infinity) &&
      opensLine &&
      indent < partner.indent &&
      indent === open.at(-1)?.indent
    )
      return partner.at;
  }
  return outermost;
}
