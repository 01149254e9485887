// Faults of the text as a whole, from which the driver's messages only follow.
import { definitionsOf, type Unit } from '../../glsl/meaning/unit.ts';
import type { Fix } from '../../sketch/diagnostic.ts';
import { PLAIN_FRAGMENT } from '../../sketch/plain-fragment.ts';
import { placeInRaymarcher } from '../fixes/raymarcher.ts';
import { isSlipFor } from '../fixes/spelling.ts';
import { detectDialect, matchingDialect } from '../dialects/detect.ts';
import { entryOf } from '../program/entry.ts';
import { type Reading } from '../program/reading.ts';
import type { Finding } from './finding.ts';
import { looseStatements } from '../host/snippet.ts';

function vertexCode({ unit, tab }: Reading): Finding | undefined {
  const [use] = unit.undeclared.get('gl_Position') ?? [];
  if (!use || tab.name !== 'Image') return;
  const { name: file, source } = tab;
  const fix: Fix = {
    title: 'Move it to the Vertex tab',
    edits: [{ file, start: 0, end: source.length, text: PLAIN_FRAGMENT }],
    dialect: detectDialect(PLAIN_FRAGMENT),
    vertexTab: { source },
  };
  const isWhole = !definitionsOf(unit, 'mainImage').length && !unit.undeclared.has('gl_FragColor');
  return { at: use.first, message: 'Only a vertex shader sets “gl_Position”.', fixes: isWhole ? [fix] : [] };
}

function misspelt({ symbols, tokens }: Unit, entry: string, dialect?: string): Finding | undefined {
  const slip = symbols.find(({ node }) => node && isSlipFor(node.name, entry));
  if (!slip) return;
  const edits = slip.references.map((at) => ({ ...tokens[at], text: entry }));
  const isCase = slip.name.toLowerCase() === entry.toLowerCase();
  return {
    at: slip.at,
    message: `There is no function “${entry}”. ${isCase ? `Capitals count, so “${slip.name}” is another name.` : 'Is this it?'}`,
    fixes: [{ title: `Change to “${entry}”`, edits, ...(dialect && { dialect }) }],
  };
}

function missingEntry(reading: Reading): Finding | undefined {
  const { unit, tab } = reading;
  const { name: entry, prototype } = entryOf(reading, undefined);
  if (definitionsOf(unit, entry).length || unit.gaps.length) return;
  const message = `There is no function “${entry}”.`;
  const slip = misspelt(unit, entry);
  if (slip) return slip;
  if (tab.name !== 'Image')
    return {
      at: -1,
      message: `${message} ${prototype && `This tab needs “${prototype.slice(0, -1)}”.`}`.trim(),
    };
  const [loose] = looseStatements(unit);
  const dialect = matchingDialect(tab.source);
  const fitsAnother = dialect && dialect !== reading.dialect;
  const theirs =
    fitsAnother &&
    !loose &&
    !definitionsOf(unit, dialect.entry).length &&
    misspelt(unit, dialect.entry, dialect.id);
  if (theirs) return theirs;
  const fix = fitsAnother
    ? { title: `Run it as ${dialect.label}`, edits: [], dialect: dialect.id }
    : placeInRaymarcher(reading);
  if (loose) return { at: loose.first, message: 'This is part of a shader', fixes: [fix] };
  const isPart = !fitsAnother && unit.tree.body.length > 0;
  return {
    at: -1,
    message: isPart ? `This is part of a shader: it has no function “${entry}”.` : message,
    fixes: [fix],
  };
}

export const faultOfWhole = (reading: Reading): Finding | undefined =>
  vertexCode(reading) ?? missingEntry(reading);

/** For an error in the host's own code, which only calls the entry point. */
export function wrongEntry(reading: Reading): Finding | undefined {
  const { name, prototype } = entryOf(reading, undefined);
  const [own] = definitionsOf(reading.unit, name);
  return (
    own && {
      at: own.at,
      message: `“${name}” must have the form “${prototype.slice(0, -1) || 'void main()'}”.`,
    }
  );
}
