import { holds, nodesIn, tokenRange } from '../../glsl/syntax/search.ts';
import type { Range } from '../../glsl/syntax/tree.ts';
import { floatFix } from '../fixes/floats.ts';
import { siteAt, statementOf, type Site } from '../fixes/site.ts';
import { FIRST_TOKEN_LINE } from '../program/assemble.ts';
import type { DriverError } from './driver-log.ts';
import type { Reading } from '../program/reading.ts';
import { bareVector } from './bare-vector.ts';
import { strayBrace } from './brackets.ts';
import { decimalComma } from './decimal-comma.ts';
import type { Finding } from './finding.ts';
import { kindOfMessage, type Kind } from './kinds.ts';
import * as names from './names.ts';
import * as rules from './rules.ts';
import { wrongSyntax } from './syntax.ts';
import * as values from './values.ts';
import { wrongEntry } from './whole.ts';

const MOST_READ = 400;
const MOST_EXPLAINED = 50;

const EXPLAINERS: Record<Kind, (site: Site, driverMessage: string) => Finding | undefined> = {
  unknown: names.unknownName,
  call: names.wrongCall,
  method: names.methodCall,
  hidden: names.hiddenFunction,
  reserved: names.reservedWord,
  redefined: names.redefinition,
  syntax: wrongSyntax,
  operands: values.wrongOperands,
  branches: values.wrongBranches,
  assignment: values.wrongAssignment,
  components: values.wrongComponents,
  field: values.wrongField,
  returned: values.wrongReturn,
  condition: values.wrongCondition,
  character: rules.strayCharacter,
  notConstant: rules.notConstant,
  uniformValue: rules.uniformValue,
  outArgument: rules.readOnly,
  readOnly: rules.readOnly,
  noReturn: rules.noReturn,
  index: rules.wrongIndex,
  outOfRange: rules.outOfRange,
  arraySize: rules.arraySize,
  recursion: rules.recursion,
  noBody: rules.noBody,
  varying: rules.unfedVarying,
};

const NEEDS_NO_TOKEN: (Kind | undefined)[] = ['syntax', 'recursion', 'noBody', 'varying'];

export type Explained = Finding & { driverMessage?: string };

/** `(1,5)` may be a vector or a decimal number. It is a vector in a statement that names a vector's type. */
function wrongCommas(site: Site, own: Range): Finding | undefined {
  const { unit } = site;
  const statement = statementOf(site);
  const groups = statement && !unit.gaps.length ? nodesIn(statement, 'group') : [];
  const [vector] = groups.flatMap((group) => (holds(own, group) && bareVector(unit, group)) || []);
  const isNamed = unit.tokens.slice(own.first, own.last).some(({ text }) => text.startsWith('vec'));
  return (isNamed ? vector : undefined) ?? decimalComma(site, own) ?? vector;
}

function explainOne(site: Site, kind: Kind | undefined, text: string): Explained {
  const { tokens } = site.unit;
  const isPlaced = site.at in tokens || NEEDS_NO_TOKEN.includes(kind);
  const finding = isPlaced
    ? (wrongCommas(site, ownTokens(site, kind)) ?? (kind && EXPLAINERS[kind](site, text)))
    : site.at > 0
      ? wrongEntry(site.reading)
      : undefined;
  if (finding) return { ...finding, driverMessage: text };
  return {
    at: Math.min(site.at, tokens.length - 1),
    message: text.replace(/^'' : /, ''),
    fixes: [floatFix(site)],
  };
}

const touches = ({ first, last }: Range, others: Range[]): boolean =>
  others.some((other) => Math.max(first, other.first) <= Math.min(last, other.last));

function unknownNameAt(site: Site, kind: Kind | undefined): string | undefined {
  if (kind === 'unknown') return site.unit.tokens[site.at]?.text;
  return kind === 'call' ? names.unknownCallee(site) : undefined;
}

/** The driver's errors in plain language, without those that only follow from an earlier one. */
export function explain(reading: Reading, errors: DriverError[]): Explained[] {
  const { tokens, symbolAt } = reading.unit;
  const explained: Explained[] = [];
  const causes = new Set<string | undefined>();
  const unknownNames = new Set<string>();
  /** Statements that have had their error. */
  const spoiled: Range[] = [];
  /** Tokens that name a variable whose declaration may have the wrong type. */
  const doubtful: Range[] = [];

  // A driver stops at broken syntax. Its other errors in that statement are noise, as are all where a brace is missing.
  const stops = errors.some(({ text }) => kindOfMessage(text) === 'syntax');
  // A statement that lacks only its semicolon is whole.
  const gap =
    stops && reading.unit.gaps.find(({ at, expected }) => expected !== ';' || !tokens[at]?.opensLine);
  const lacksBrace = stops && strayBrace(tokens) !== undefined;

  for (const { line, text } of errors.slice(0, MOST_READ)) {
    const site = siteAt(reading, Math.min(line - FIRST_TOKEN_LINE, tokens.length));
    const kind = kindOfMessage(text);
    const statement = statementOf(site);
    const own = ownTokens(site, kind);
    const isBroken =
      lacksBrace || (gap && own.first <= gap.at && gap.at <= own.last + +(tokens[own.last]?.text !== ';'));
    if (isBroken && kind !== 'syntax') continue;
    const newName = unknownNameAt(site, kind);
    const follows =
      touches(tokenRange(site.at), spoiled) ||
      touches(own, doubtful) ||
      (kind === 'noReturn' && touches(own, spoiled));
    // The host's call fails only where the entry point has the wrong form, which no other error causes.
    const isInHost = site.at === tokens.length && explained.length > 0 && kind !== 'call';
    // What follows a stray character or a broken statement was never meant as a name.
    if ((follows && (!newName || tokens[site.at - 1]?.kind === 'invalid')) || (isInHost && kind !== 'syntax'))
      continue;
    spoiled.push(own);
    // A broken statement ends early, and the driver trips over its rest.
    if (statement && tokens[statement.last].text !== ';') spoiled.push(tokenRange(statement.last + 1));
    // Explaining a name searches all the code.
    if (newName && unknownNames.has(newName)) continue;
    if (newName) unknownNames.add(newName);

    const finding = explainOne(site, kind, text);
    if (kind === 'assignment' && statement?.kind === 'declaration' && !finding.fixes?.[0]) {
      for (const { first } of statement.declarators)
        for (const at of symbolAt.get(first)?.references ?? []) doubtful.push(tokenRange(at));
    }
    const cause = finding.cause ?? `${tokens[finding.at]?.file} ${tokens[finding.at]?.start}`;
    if (!causes.has(cause)) explained.push(finding);
    causes.add(cause);
    if (explained.length === MOST_EXPLAINED) break;
  }
  return explained;
}

/** The tokens of the statement at a site, without the statements inside it. */
function ownTokens(site: Site, kind: Kind | undefined): Range {
  const node = statementOf(site);
  if (!node || node.kind === 'block') return tokenRange(site.at);
  const inner = 'then' in node ? node.then : 'body' in node && kind !== 'noReturn' ? node.body : undefined;
  const end = inner && inner.first > site.at ? inner.first : node.last + 1;
  const start = inner && inner.first <= site.at ? inner.last + 1 : node.first;
  return { first: start, last: end - 1 };
}
