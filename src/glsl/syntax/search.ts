// Finding things in a tree.
import type { Expression, Node, Range } from './tree.ts';
import { walk } from './walk.ts';

export type NodeOf<Kind extends Node['kind']> = Node & { kind: Kind };

const EXPRESSIONS = new Set(
  'name literal group prefix postfix binary assignment ternary index member call'.split(' '),
);

export const isExpression = (node: Node | undefined): node is Expression => EXPRESSIONS.has(node?.kind ?? '');

export const holds = (outer: Range, inner: Range): boolean =>
  outer.first <= inner.first && inner.last <= outer.last;

export const tokenRange = (at: number): Range => ({ first: at, last: at });

export function nodesIn<Kind extends Node['kind']>(root: Node, ...kinds: Kind[]): NodeOf<Kind>[] {
  const found: Node[] = [];
  walk(root, (node) => void ((kinds as string[]).includes(node.kind) && found.push(node)));
  return found as NodeOf<Kind>[];
}

/** The nodes that hold a token, outermost first. */
export function pathTo(root: Node, token: number): Node[] {
  const path: Node[] = [];
  walk(root, (node) => node.first <= token && token <= node.last && !!path.push(node));
  return path;
}
