// `(1.0, 0.0, 0.0)` without its type. GLSL takes the commas for operators, and keeps the last value.
import type { Unit } from '../../glsl/meaning/unit.ts';
import { targetsOf } from '../../glsl/meaning/writes.ts';
import type { Expression, Node } from '../../glsl/syntax/tree.ts';
import { sizeOf } from '../../glsl/syntax/types.ts';
import { someNode } from '../../glsl/syntax/walk.ts';
import type { Fix } from '../../sketch/diagnostic.ts';

function partsOf(list: Expression): Expression[] {
  const parts: Expression[] = [];
  for (; list.kind === 'binary' && list.operator === ','; list = list.left) parts.unshift(list.right);
  return [list, ...parts];
}

const mayAct = (part: Expression): boolean =>
  someNode(
    part,
    (node) =>
      targetsOf(node).length > 0 ||
      (node.kind === 'call' && node.callee.kind === 'name' && !!node.callee.symbol),
  );

/** For an error where the last value does not fit, and for a warning where it does. */
export function bareVector(
  { tokens, sites }: Unit,
  node: Node,
): { at: number; message: string; fixes: Fix[] } | undefined {
  if (node.kind !== 'group' || sites[node.first]) return;
  const parts = partsOf(node.inner);
  const size = parts.reduce((sum, { type }) => sum + sizeOf(type), 0);
  if (parts.length < 2 || !(size >= 2 && size <= 4) || parts.slice(0, -1).some(mayAct)) return;
  const { file, start } = tokens[node.first];
  const text = `${tokens[node.first - 1]?.text === 'return' && tokens[node.first - 1].end === start ? ' ' : ''}vec${size}`;
  return {
    at: node.first,
    message: `Brackets alone make no vector: only their last value counts. Write “vec${size}(…)”.`,
    fixes: [{ title: `Add “vec${size}”`, edits: [{ file, start, end: start, text }] }],
  };
}
