import { constantValue } from '../../meaning/constants.ts';
import type { If, Node, Ternary } from '../../syntax/tree.ts';
import { walk } from '../../syntax/walk.ts';

/** Whether a constant condition rules a branch out. */
export function isDead({ condition, then }: If | Ternary, branch: Node | undefined): boolean {
  const value = constantValue(condition);
  return value !== undefined && !value === (branch === then);
}

/** Like `walk`, but not into branches that can never run. */
export function walkLive(root: Node, visit: (node: Node) => void): void {
  const dead = new Set<Node | undefined>();
  walk(root, (node) => {
    if (dead.has(node)) return false;
    if (node.kind === 'if' || node.kind === 'ternary')
      for (const branch of [node.then, node.otherwise]) if (isDead(node, branch)) dead.add(branch);
    visit(node);
  });
}
