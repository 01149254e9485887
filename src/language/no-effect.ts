// Code that compiles, and cannot do what its writer meant.
import { bareVector } from '../compile/errors/bare-vector.ts';
import { replacing } from '../compile/fixes/replacing.ts';
import { isSlipFor } from '../compile/fixes/spelling.ts';
import { mistakesInReading } from '../compile/fixes/trial.ts';
import { holds } from '../glsl/syntax/search.ts';
import { BUILT_IN_FUNCTIONS } from '../glsl/meaning/built-ins.ts';
import { entryOf } from '../compile/program/entry.ts';
import type { Reading } from '../compile/program/reading.ts';
import { definitionsOf, type Unit } from '../glsl/meaning/unit.ts';
import { targetsOf, variableOf } from '../glsl/meaning/writes.ts';
import type { Node, Statement } from '../glsl/syntax/tree.ts';
import { someNode, walk } from '../glsl/syntax/walk.ts';
import type { Warning } from './warnings.ts';

function lostColour(reading: Reading): Warning | undefined {
  const { unit } = reading;
  const { name: entry, prototype } = entryOf(reading, undefined);
  const [{ node } = { node: undefined }] = prototype.includes('(out vec4') ? definitionsOf(unit, entry) : [];
  const { specifier, declarators: [colour] = [] } = node?.parameters[0] ?? {};
  if (!node?.body || !colour || specifier?.name !== 'vec4' || unit.gaps.length) return;
  const at = unit.tokens[colour.first];
  if (!specifier.qualifiers.some((word) => word.endsWith('out'))) {
    const [first, type] = [unit.tokens[specifier.first], unit.tokens[specifier.at]];
    const edits = [{ file: type.file, start: first.start, end: type.start, text: 'out ' }];
    return {
      at,
      message: `Without “out” before its type, “${colour.name}” is a copy that never reaches the picture.`,
      fixes: first.file === type.file && !unit.sites[specifier.at] ? [{ title: 'Add “out”', edits }] : [],
    };
  }
  const symbol = unit.symbolAt.get(colour.first);
  let isSet = false;
  walk(node.body, (each) => {
    // A function that is not declared yet may be about to set it.
    const targets = each.kind === 'call' ? each.args : targetsOf(each);
    isSet ||= each.kind === 'discard' || targets.some((target) => variableOf(target) === symbol);
    return !isSet;
  });
  if (isSet) return;
  return {
    at,
    message: `“${colour.name}” is never set, so nothing is drawn. Try “${colour.name} = vec4(1, 0.5, 0, 1);”.`,
  };
}

function straySemicolons({ tokens, tree }: Unit): Warning[] {
  const warnings: Warning[] = [];
  const check = (body: Statement | undefined, keyword: string, effect: string): void => {
    if (body?.kind !== 'empty' || tokens[body.last + 1]?.text !== '{') return;
    const at = tokens[body.last];
    const fixes = [replacing('Remove the semicolon', [at], '')];
    if (at.text === ';')
      warnings.push({
        at,
        message: `This “;” ends the “${keyword}”, so the block after it ${effect}.`,
        fixes,
      });
  };
  for (const root of tree.body) {
    walk(root, (node) => {
      if (node.kind === 'if')
        check(node.otherwise ?? node.then, node.otherwise ? 'else' : 'if', 'always runs');
      if (node.kind === 'loop' && node.keyword !== 'do') check(node.body, node.keyword, 'runs once');
    });
  }
  return warnings;
}

/** After `float map(vec3 p);` a block passes for a snippet, and the host writes another head before it. */
function partedBody({ tokens, tree }: Unit): Warning[] {
  return tree.body.flatMap((head, index) => {
    const next = tree.body[index + 1];
    if (head.kind !== 'function' || head.body || next?.kind !== 'function' || tokens[next.at].file) return [];
    if (!next.body?.body.some(({ kind, first }) => kind === 'block' && !tokens[first - 1].file)) return [];
    const at = tokens[head.last];
    return {
      at,
      message: `This “;” parts “${head.name}” from its body.`,
      fixes: [replacing('Remove the semicolon', [at], '')],
    };
  });
}

/** A function that nothing calls, and that the host would call under a slightly different name. */
function misspeltCallbacks({ unit, dialect: { callbacks = [] } }: Reading): Warning[] {
  const missing = callbacks.filter((name) => !definitionsOf(unit, name).length);
  return unit.symbols.flatMap(({ node, name, at, references }) => {
    const meant = node?.body && references.length === 1 && missing.find((each) => isSlipFor(name, each));
    if (!meant) return [];
    return {
      at: unit.tokens[at],
      message: `Nothing calls “${name}”. Marchpane would call “${meant}”, spelt exactly so.`,
      fixes: [replacing(`Change to “${meant}”`, [unit.tokens[at]], meant)],
    };
  });
}

/** A statement such as `d == 1.0;`, `d * 2.0;` or `normalize(p);`. */
function unusedValue({ tokens, sites }: Unit, node: Node): Warning | undefined {
  if (node.kind !== 'expression' || tokens[node.last].text !== ';' || !node.value) return;
  const { value } = node;
  const writes = someNode(value, (each) => targetsOf(each).length > 0);
  if (value.kind === 'binary' && !/^(?:,|&&|\|\|)$/.test(value.operator) && !sites[value.left.last + 1]) {
    const at = tokens[value.left.last + 1];
    if (value.operator === '==' && variableOf(value.left))
      return {
        at,
        message: '“==” compares and changes nothing. One “=” assigns.',
        fixes: [replacing('Assign with “=”', [at], '=')],
      };
    if (!writes)
      return { at, message: `The result of this “${at.text}” is never used. Assign it to a variable.` };
  }
  if (value.kind !== 'call' || value.callee.kind !== 'name' || sites[value.first]) return;
  const { name, symbol } = value.callee;
  if (!symbol && BUILT_IN_FUNCTIONS.has(name) && value.type && value.type.name !== 'void' && !writes)
    return {
      at: tokens[value.first],
      message: `“${name}” changes nothing, and its result is never used. Assign it to a variable.`,
    };
}

function lostValues(reading: Reading): Warning[] {
  const { unit } = reading;
  const warnings: Warning[] = [];
  if (unit.gaps.length) return warnings;
  walk(unit.tree, (node) => {
    const vector = bareVector(unit, node);
    // Where the last value does not fit, the driver's error says the same.
    if (vector && mistakesInReading(reading).some((mistake) => holds(mistake, node))) return;
    const warning = vector ? { ...vector, at: unit.tokens[vector.at] } : unusedValue(unit, node);
    if (warning) warnings.push(warning);
  });
  return warnings;
}

export const noEffect = (reading: Reading): Warning[] =>
  [
    lostColour(reading) ?? [],
    straySemicolons(reading.unit),
    partedBody(reading.unit),
    misspeltCallbacks(reading),
    lostValues(reading),
  ]
    .flat()
    .filter(({ at }) => at.file);
