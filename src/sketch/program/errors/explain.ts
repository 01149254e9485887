import { floatFix } from '../../fixes/floats.ts';
import { siteAt, statementOf, type Site } from '../../fixes/site.ts';
import { FIRST_TOKEN_LINE } from '../assemble.ts';
import type { DriverError } from '../driver-log.ts';
import type { Reading } from '../reading.ts';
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

function explainOne(site: Site, kind: Kind | undefined, text: string): Explained {
  const { tokens } = site.unit;
  const isPlaced = site.at in tokens || NEEDS_NO_TOKEN.includes(kind);
  const finding = isPlaced
    ? kind && EXPLAINERS[kind](site, text)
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

/** The driver's errors in plain language, without those that only follow from an earlier one. */
export function explain(reading: Reading, errors: DriverError[]): Explained[] {
  const { tokens, symbolAt } = reading.unit;
  const explained: Explained[] = [];
  const causes = new Set<string | undefined>();
  /** Tokens of statements that have had their error. */
  const spoiled = new Set<number>();
  /** Tokens that name a variable whose declaration may have the wrong type. */
  const doubtful = new Set<number>();

  for (const { line, text } of errors.slice(0, MOST_READ)) {
    const site = siteAt(reading, Math.min(line - FIRST_TOKEN_LINE, tokens.length));
    const kind = kindOfMessage(text);
    const statement = statementOf(site);
    const own = ownTokens(site, kind);
    const isNewName = kind === 'unknown' || (kind === 'call' && names.callsUnknown(site));
    const follows =
      spoiled.has(site.at) || own.some((at) => doubtful.has(at) || (kind === 'noReturn' && spoiled.has(at)));
    const isInHost = site.at === tokens.length && explained.length > 0;
    // What follows a stray character or a broken statement was never meant as a name.
    if (
      (follows && (!isNewName || tokens[site.at - 1]?.kind === 'invalid')) ||
      (isInHost && kind !== 'syntax')
    )
      continue;
    for (const at of own) spoiled.add(at);
    // A broken statement ends early, and the driver trips over its rest.
    if (statement && tokens[statement.last].text !== ';') spoiled.add(statement.last + 1);

    const finding = explainOne(site, kind, text);
    if (kind === 'assignment' && statement?.kind === 'declaration' && !finding.fixes?.[0]) {
      for (const { first } of statement.declarators)
        for (const at of symbolAt.get(first)?.references ?? []) doubtful.add(at);
    }
    const cause = finding.cause ?? `${tokens[finding.at]?.file} ${tokens[finding.at]?.start}`;
    if (!causes.has(cause)) explained.push(finding);
    causes.add(cause);
    if (explained.length === MOST_EXPLAINED) break;
  }
  return explained;
}

/** The tokens of the statement at a site, without the statements inside it. */
function ownTokens(site: Site, kind: Kind | undefined): number[] {
  const node = statementOf(site);
  if (!node || node.kind === 'block') return [site.at];
  const inner = 'then' in node ? node.then : 'body' in node && kind !== 'noReturn' ? node.body : undefined;
  const end = inner && inner.first > site.at ? inner.first : node.last + 1;
  const start = inner && inner.first <= site.at ? inner.last + 1 : node.first;
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}
