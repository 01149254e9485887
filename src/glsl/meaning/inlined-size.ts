import type { FunctionNode } from '../syntax/tree.ts';
import { walk } from '../syntax/walk.ts';
import { definitionsOf, type Unit } from '../unit.ts';

/** How many tokens a function has once every call in it is replaced by the callee's body. */
export function inlinedSize(unit: Unit, name: string): number {
  const sizes = new Map<FunctionNode, number>();
  function sizeOf(owner: FunctionNode): number {
    if (!sizes.has(owner)) {
      let size = owner.last - owner.first + 1;
      // Stands for recursion, which the driver refuses.
      sizes.set(owner, 0);
      walk(owner.body!, (node) => {
        if (node.kind === 'name' && node.symbol?.node?.body) size += sizeOf(node.symbol.node);
      });
      sizes.set(owner, size);
    }
    return sizes.get(owner)!;
  }
  return Math.max(0, ...definitionsOf(unit, name).map(({ node }) => sizeOf(node!)));
}
