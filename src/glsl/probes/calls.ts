import type { Declared } from '../meaning/symbols.ts';
import type { FunctionNode, Node, Range } from '../syntax/tree.ts';
import type { Unit } from '../unit.ts';
import { holds, nodesIn } from './spots.ts';

export const functionsOf = ({ tree }: Unit): FunctionNode[] =>
  tree.body.filter((node): node is FunctionNode => node.kind === 'function' && !!node.body);

export const functionAround = (unit: Unit, range: Range): FunctionNode | undefined =>
  functionsOf(unit).find((node) => holds(node, range));

/** The functions that some code calls, directly or not. */
export function calledFrom(root: Node, found = new Set<FunctionNode>()): Set<FunctionNode> {
  const unread = [root];
  for (const caller of unread) {
    for (const { symbol } of nodesIn(caller, 'name')) {
      if (!symbol?.node || found.has(symbol.node)) continue;
      found.add(symbol.node);
      unread.push(symbol.node);
    }
  }
  return found;
}

/** The functions that may run in a pass, in the order of the text. */
export function functionsInUse(unit: Unit): FunctionNode[] {
  const all = functionsOf(unit);
  const found = new Set(all.filter(({ name }) => name === 'main' || name === 'mainImage'));
  for (const node of unit.tree.body) if (node.kind !== 'function' || found.has(node)) calledFrom(node, found);
  return all.filter((node) => found.has(node));
}

/** A function from a point to a distance. A `map` may also return a material after its distance. */
export const isField = ({ name, node, type, parameters }: Declared): boolean =>
  !!node?.body &&
  parameters?.length === 1 &&
  ['vec2', 'vec3'].includes(parameters[0].type.name) &&
  parameters[0].type.length === undefined &&
  type.length === undefined &&
  (type.name === 'float' || (name === 'map' && type.name.startsWith('vec')));
