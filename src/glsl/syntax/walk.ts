import type { Node } from './tree.ts';

function slots(node: Node): (Node | undefined)[] {
  switch (node.kind) {
    case 'name':
    case 'literal':
    case 'missing':
      return [];
    case 'group':
      return [node.inner];
    case 'prefix':
    case 'postfix':
      return [node.operand];
    case 'binary':
    case 'assignment':
      return [node.left, node.right];
    case 'ternary':
    case 'if':
      return [node.condition, node.then, node.otherwise];
    case 'index':
      return [node.object, node.index];
    case 'member':
      return [node.object];
    case 'call':
      return [node.callee, ...node.args];
    case 'declaration':
      return [
        ...(node.specifier.fields ?? []),
        node.specifier.brackets?.size,
        ...node.declarators.flatMap(({ brackets, value }) => [brackets?.size, value]),
      ];
    case 'function':
      return [node.specifier.brackets?.size, ...node.parameters, node.body];
    case 'block':
      return node.body;
    case 'loop':
      return node.keyword === 'do'
        ? [node.body, node.condition]
        : [node.setup, node.condition, node.step, node.body];
    case 'switch':
      return [node.subject, node.body];
    default:
      return [node.value];
  }
}

/** Visits a node and all below it, in the order of the text. Returning `false` skips what is below a node. */
export function walk(node: Node, visit: (node: Node) => boolean | void): void {
  if (visit(node) === false) return;
  for (const child of slots(node)) if (child) walk(child, visit);
}

export function someNode(root: Node, test: (node: Node) => boolean): boolean {
  let found = false;
  walk(root, (node) => !(found ||= test(node)));
  return found;
}
