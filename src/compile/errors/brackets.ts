import type { Unit } from '../../glsl/meaning/unit.ts';
import { nodesIn } from '../../glsl/syntax/search.ts';
import type { Token } from '../../glsl/token.ts';
import { type Site } from '../fixes/site.ts';
import { sourceOf } from '../program/reading.ts';

export const PARTNERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };
const MOST_HEADS = 100;

/** The nearest opening bracket before a token that is still open there. */
export function openBracket(tokens: Token[], before: number, closing: string): number | undefined {
  for (let at = before - 1, depth = 0; at >= 0; at--) {
    if (tokens[at].text === closing) depth++;
    else if (tokens[at].text === PARTNERS[closing] && depth-- === 0) return at;
  }
}

/** The first `}` that closes nothing. */
export function strayBrace(tokens: Token[]): number | undefined {
  for (let at = 0, depth = 0; at < tokens.length; at++) {
    depth += +(tokens[at].text === '{') - +(tokens[at].text === '}');
    if (depth < 0) return at;
  }
}

/** How far the line of each token before one is indented. */
function indentsOf({ unit: { tokens, sites }, reading }: Site, before: number): number[] {
  let indent = 0;
  return tokens.slice(0, before).map(({ opensLine, file, start }, at) => {
    if (!opensLine || !file || sites[at]) return indent;
    const source = sourceOf(reading, file);
    return (indent = source
      .slice(source.lastIndexOf('\n', start) + 1, start)
      .replaceAll('\t', '    ').length);
  });
}

/** Each `}` before a token that opens its line, with its partner and the `{` around both. */
function* closings(
  tokens: Token[],
  before: number,
): Generator<{ at: number; partner?: number; outer?: number }> {
  const open: number[] = [];
  for (let at = 0; at < before; at++) {
    if (tokens[at].text === '{') open.push(at);
    if (tokens[at].text !== '}') continue;
    const partner = open.pop();
    if (tokens[at].opensLine) yield { at, partner, outer: open.at(-1) };
  }
}

/** Counting would blame the function's own brace. The unclosed one is the first whose `}` is indented less than its line. */
export function unclosedBrace(site: Site, before: number): number | undefined {
  const { tokens } = site.unit;
  const outermost = openBracket(tokens, before, '}');
  const indents = indentsOf(site, before);
  for (const { at, partner = -1, outer = -1 } of closings(tokens, before)) {
    if (partner > (outermost ?? Infinity) && indents[at] < indents[partner] && indents[at] === indents[outer])
      return partner;
  }
  return outermost;
}

/** The first `}` that is indented more than its partner has lost its own `{`. */
function headByIndent(tokens: Token[], indents: number[], stray: number): number | undefined {
  const { at: closing = -1 } =
    [...closings(tokens, stray + 1)].find(
      ({ at, partner }) => partner === undefined || indents[at] > indents[partner],
    ) ?? {};
  let at = indents.findLastIndex(
    (indent, at) => at < closing && tokens[at].opensLine && indent <= indents[closing],
  );
  if (at < 0) return;
  // The head of the block may run over several lines, within its brackets.
  for (let depth = 0; at < closing; at++) {
    depth += +(tokens[at].text === '(') - +(tokens[at].text === ')');
    if (!depth && tokens[at + 1].opensLine) return /^[)\w]/.test(tokens[at].text) ? at : undefined;
  }
}

/** The last `if`, `else` or loop without braces whose lines run up to a `}`, however that is indented. */
function bareHead({ tokens, tree }: Unit, indents: number[], stray: number): number | undefined {
  const owner = tree.body.findLast(({ kind, last }) => kind === 'function' && last < stray);
  const bodies = (owner ? nodesIn(owner, 'if', 'loop') : []).flatMap((node) =>
    node.kind === 'if' ? [node.then, node.otherwise ?? node.then] : node.body,
  );
  const body = bodies.slice(-MOST_HEADS).findLast(({ kind, first, last }) => {
    if (kind === 'block' || (kind === 'if' && tokens[first - 1].text === 'else')) return false;
    const isInside = (at: number): boolean =>
      !tokens[at].opensLine || (tokens[first].opensLine && indents[at] >= indents[first]);
    let at = last + 1;
    while (at < stray && tokens[at].text !== '}' && isInside(at)) at++;
    return tokens[at]?.text === '}' && (tokens[first].opensLine || !tokens[at].opensLine);
  });
  return body && body.first - 1;
}

/** The token after which a `{` was left out. */
export function unopenedBlock(site: Site): number | undefined {
  const stray = strayBrace(site.unit.tokens);
  if (stray === undefined) return;
  const indents = indentsOf(site, stray + 1);
  return headByIndent(site.unit.tokens, indents, stray) ?? bareHead(site.unit, indents, stray);
}
