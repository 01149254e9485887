// A colour from 0 to 255, as a paint program gives it.
import type { Reading } from '../compile/program/reading.ts';
import { constantValue } from '../glsl/meaning/constants.ts';
import { definitionsOf, type Unit } from '../glsl/meaning/unit.ts';
import { nodesIn } from '../glsl/syntax/search.ts';
import type { Expression } from '../glsl/syntax/tree.ts';
import type { Warning } from './warnings.ts';

/** A smaller number may be meant as a very bright colour. */
const LEAST_BYTE = 32;

/** What is assigned to the output, unless the code goes on to use it, as in `c /= 255.`, and what `albedo` returns. */
function finalColours({ unit, dialect }: Reading): Expression[] {
  const [colour] = definitionsOf(unit, 'mainImage')[0]?.node?.parameters[0]?.declarators ?? [];
  const output = colour
    ? unit.symbolAt.get(colour.first)
    : unit.symbols.find(({ isGlobal, qualifiers }) => isGlobal && qualifiers.includes('out'));
  const uses = new Set(
    output?.references.slice(1) ?? unit.undeclared.get('gl_FragColor')?.map(({ first }) => first),
  );
  const sets = nodesIn(unit.tree, 'assignment').filter(
    ({ operator, first }) => operator === '=' && uses.has(first),
  );
  const albedo = dialect.callbacks?.includes('albedo') && definitionsOf(unit, 'albedo')[0]?.node;
  return [
    ...(sets.length === uses.size ? sets.map(({ right }) => right) : []),
    ...(albedo ? nodesIn(albedo, 'return').flatMap(({ value }) => value ?? []) : []),
  ];
}

const partsOf = (node: Expression): Expression[] =>
  node.kind === 'call' && node.callee.kind === 'name' && /^vec[34]$/.test(node.callee.name)
    ? node.args.flatMap(partsOf)
    : [node];

function inBytes({ tokens, sites }: Unit, colour: Expression): Warning[] {
  const parts = partsOf(colour);
  if (colour.kind !== 'call' || parts.some(({ kind, first }) => kind !== 'literal' || sites[first]))
    return [];
  const values = parts.map((part) => constantValue(part)!);
  const most = Math.max(...values.slice(0, 3));
  if (most < LEAST_BYTE || most > 255) return [];
  const edits = parts.flatMap(({ first }, at) => {
    const { file, start, end } = tokens[first];
    const text = (values[at] / 255).toFixed(3).replace(/0{1,2}$/, '');
    return at === 3 && values[at] <= 1 ? [] : { file, start, end, text };
  });
  const message = 'Colours run from 0 to 1, not to 255.';
  return [{ at: tokens[colour.first], message, fixes: [{ title: 'Divide by 255', edits }] }];
}

/** Only in the picture: a buffer may hold any number. */
export const byteColours = (reading: Reading): Warning[] =>
  reading.tab.name === 'Image' && !reading.pass
    ? finalColours(reading).flatMap((colour) => inBytes(reading.unit, colour))
    : [];
