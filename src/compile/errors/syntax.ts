// A driver stops at the first token that it cannot use. The parser knows what should have stood there.
import { BUILT_IN_FUNCTIONS } from '../../glsl/meaning/built-ins.ts';
import { isBuiltInType } from '../../glsl/syntax/types.ts';
import type { Gap } from '../../glsl/syntax/cursor.ts';
import { pathTo } from '../../glsl/syntax/search.ts';
import { macroHolding, placeAfter } from '../../glsl/meaning/written.ts';
import type { Fix } from '../../sketch/diagnostic.ts';
import { moveAbove } from '../fixes/above.ts';
import { around, siteAt, type Site } from '../fixes/site.ts';
import { likelyNames } from '../fixes/spelling.ts';
import { looseStatements } from '../host/snippet.ts';
import { openBracket, PARTNERS, strayBrace, unclosedBrace, unopenedBlock } from './brackets.ts';
import type { Finding } from './finding.ts';
import { unknownName } from './names.ts';

const insertion = ({ unit }: Site, after: number, text: string, title: string): Fix => ({
  title,
  edits: [{ ...placeAfter(unit, after), text }],
});

function semicolonInMacro({ unit, at }: Site): Finding | undefined {
  for (const index of [at, at - 1]) {
    const token = unit.tokens[index];
    const macro = token?.text === ';' ? macroHolding(unit, index) : undefined;
    if (!macro || macro.body.find(({ text }) => text === ';') !== macro.body.at(-1)) continue;
    return {
      at: index,
      message: 'A “#define” does not end with a semicolon: this one goes wherever the name is used.',
      fixes: [{ title: 'Remove the semicolon', edits: [{ ...token, text: '' }] }],
    };
  }
}

/** `Ray ray`, `flaot x` and `retrun x` all read as a declaration with a type that does not exist. */
function unknownType(site: Site): Finding | undefined {
  const { unit } = site;
  const specifier = around(site, 'declaration', 'function')[0]?.specifier;
  if (
    !specifier?.name ||
    specifier.name === 'else' ||
    BUILT_IN_FUNCTIONS.has(specifier.name) ||
    specifier.fields ||
    Math.abs(specifier.at - site.at) > 1
  )
    return;
  if (isBuiltInType(specifier.name) || unit.symbolAt.has(specifier.at)) return;
  const named = { ...site, at: specifier.at };
  const isValue = unit.symbols.some(({ name, kind }) => name === specifier.name && kind !== 'struct');
  return isValue && !likelyNames(named).length ? undefined : unknownName(named);
}

/** A function's head ends the function before it. Where the braces balance, it is the head that is out of place. */
function innerFunction({ unit, reading }: Site, first: number): Finding | undefined {
  const count = (brace: string): number => unit.tokens.filter(({ text }) => text === brace).length;
  const index = unit.tree.body.findIndex((node) => node.first === first);
  const [outer, inner] = [unit.tree.body[index - 1], unit.tree.body[index]];
  if (outer?.kind !== 'function' || inner.kind !== 'function' || count('{') !== count('}')) return;
  return {
    at: inner.at,
    message: `A function cannot be defined inside another. Move “${inner.name}” above “${outer.name}”.`,
    fixes: [moveAbove(siteAt(reading, outer.at), inner)],
  };
}

function missingBrace(site: Site, before: number): Finding | undefined {
  const at = unclosedBrace(site, before);
  return at === undefined ? undefined : { at, message: 'This “{” is never closed with a “}”.' };
}

function semicolonForBrace({ unit: { tokens, tree } }: Site): Finding | undefined {
  const stray = strayBrace(tokens) ?? 0;
  const head = tree.body.findLast(({ kind, last }) => kind === 'function' && last < stray);
  if (head?.kind !== 'function' || head.body || tokens[head.last].text !== ';') return;
  return {
    at: head.last,
    message: `The body of “${head.name}” starts with “{”, not “;”.`,
    fixes: [{ title: 'Change to “{”', edits: [{ ...tokens[head.last], text: ' {' }] }],
  };
}

const missingOpening = (site: Site, after: number): Finding => ({
  at: after,
  message: 'A “{” is missing after this.',
  fixes: [insertion(site, after, ' {', 'Add the “{”')],
});

export function missingSemicolon(site: Site, after: number): Finding {
  const { unit } = site;
  const place = placeAfter(unit, after);
  const [node] = pathTo(unit.tree, after).slice(-1);
  const opensBody =
    !isBuiltInType(unit.tokens[after + 1]?.text) || looseStatements(unit)[0]?.first === after + 1;
  if (node?.kind === 'function' && !node.body && opensBody) return missingOpening(site, after);
  return {
    at: after,
    // After a macro's call, it is the call that lacks one.
    span: place.end === unit.tokens[after].end ? undefined : { ...place, start: place.end - 1 },
    message: 'A semicolon is missing after this.',
    fixes: [insertion(site, after, ';', 'Add the semicolon')],
  };
}

function fromGap(site: Site, { at, expected }: Gap): Finding | undefined {
  const { tokens, sites } = site.unit;
  const [before, found] = [tokens[at - 1], tokens[at]?.file ? tokens[at] : undefined];
  const isLineEnd = !found || (sites[at] !== sites[at - 1] ? (sites[at] ?? found) : found).opensLine;
  const text = found?.text ?? '';
  if (expected === '}') return innerFunction(site, at) ?? missingBrace(site, at);
  if (text in PARTNERS && openBracket(tokens, at, text) === undefined)
    return { at, message: `This “${text}” has no “${PARTNERS[text]}” before it.` };
  if (!before) return;
  if (text === '*' && before.text === '*')
    return { at, message: '“**” is not a power in GLSL. Use “pow(a, b)”.' };
  if (text === '{' && before.text === '=')
    return { at, message: 'GLSL ES has no lists in braces. Write “float[](1.0, 2.0)”, or “vec2(1.0, 2.0)”.' };
  if (
    expected === ';' &&
    text !== '{' &&
    (isLineEnd ||
      text === '}' ||
      (isBuiltInType(text) && tokens[at + 1]?.kind === 'name') ||
      text === 'return')
  )
    return missingSemicolon(site, at - 1);
  if (expected in PARTNERS && (!found || /^(?:[;{}]|return)$/.test(text))) {
    return {
      at: openBracket(tokens, at, expected) ?? at,
      message: `This “${PARTNERS[expected]}” is never closed with a “${expected}”.`,
      fixes: [insertion(site, at - 1, expected, `Add “${expected}” at the end`)],
    };
  }
  if (!expected.startsWith('a ') && found && found.kind !== 'punctuation' && expected !== '(') {
    const inLoopHead = around(site, 'loop').some(({ body }) => body.first >= at);
    const missing =
      expected !== ';'
        ? 'A comma or an operator'
        : `${inLoopHead ? 'A semicolon' : 'An operator or a semicolon'}`;
    const fixes = expected === ';' ? [insertion(site, at - 1, ';', 'Add a semicolon')] : [];
    return { at, message: `${missing} is missing between “${before.text}” and “${text}”.`, fixes };
  }
  const what = expected.startsWith('a ') ? `A ${expected.slice(2)}` : `A “${expected}”`;
  if (isLineEnd) return { at: at - 1, message: `${what} is missing after “${before.text}”.` };
  const fixes =
    expected === ';' && /^[-+(]/.test(text) ? [insertion(site, at - 1, ';', 'Add a semicolon')] : [];
  return { at, message: `${what} should stand here, not “${text}”.`, fixes };
}

export function wrongSyntax(site: Site): Finding | undefined {
  const { unit, at, path } = site;
  const { tokens } = unit;
  const known = semicolonInMacro(site) ?? unknownType(site) ?? semicolonForBrace(site);
  if (known) return known;
  const head = unopenedBlock(site);
  if (head !== undefined) return missingOpening(site, head);
  if (
    tokens[at]?.text === 'else' &&
    /^[;{}]$/.test(tokens[at - 1]?.text) &&
    !around(site, 'if').some(({ then }) => then.last === at - 1)
  )
    return { at, message: 'This “else” follows no “if”. Look for a stray “;” or missing braces above it.' };
  if (around(site, 'declaration').some(({ specifier }) => specifier.fields && specifier.last === at - 1))
    return missingSemicolon(site, at - 1);
  if (tokens[at]?.text === ')' && tokens[at - 2]?.text === '(' && isBuiltInType(tokens[at - 1].text))
    return { at: at - 1, message: `GLSL has no casts. Write “${tokens[at - 1].text}(value)”.` };
  // The parser sees a missing brace a function's head earlier than a driver does, and a missing value a word later.
  const gap = unit.gaps.find((each) => each.at <= at) ?? unit.gaps.find((each) => each.at === at + 1);
  const outermost = path.at(-2);
  if (
    outermost &&
    outermost.first <= (gap?.at ?? Infinity) - 1 &&
    !['function', 'declaration', 'precision'].includes(outermost.kind)
  )
    return {
      at: outermost.first,
      message: 'This stands outside any function. Does a “}” above close one too early?',
    };
  if (gap) return fromGap(site, gap);
  if (around(site, 'function').length > 1)
    return { at: around(site, 'function')[0].at, message: 'A function cannot be defined inside another.' };
  return tokens[at] && { at, message: `“${tokens[at].text}” cannot stand here.` };
}
