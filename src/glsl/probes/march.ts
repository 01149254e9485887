// What a loop does, as far as a trace of one ray needs to know.
import { targetsOf, variableOf } from '../meaning/writes.ts';
import { holds, nodesIn } from '../syntax/search.ts';
import type { Binary, Expression, Loop, Node, Range, Simple } from '../syntax/tree.ts';
import { someNode, walk } from '../syntax/walk.ts';
import type { Unit } from '../unit.ts';
import { functionAround, functionsInUse, isField, leadingTo } from './calls.ts';

export type Verdict = 'hit' | 'miss' | 'steps' | 'other';

/** A comparison that ends a loop when it comes out as `when`. */
export interface Ending {
  test: Expression;
  when: boolean;
  verdict: Verdict;
}

const ORDERINGS = ['<', '<=', '>', '>='];
const SIDE_RAYS = /shadow|light|occlu|normal|^(calc)?ao$/i;

const takesPoints = (loop: Loop): boolean =>
  nodesIn(loop, 'call').some(({ args }) => args.some(({ type }) => type?.name === 'vec3'));

/** The `break` and `return` statements that leave a loop. */
export function exitsOf(loop: Loop): Simple[] {
  const inner = nodesIn(loop.body, 'loop', 'switch');
  return nodesIn(loop.body, 'break', 'return').filter(
    (exit) => exit.kind === 'return' || !inner.some((node) => holds(node, exit)),
  );
}

function likenessToMarching(unit: Unit, loop: Loop): number {
  const measures = nodesIn(loop, 'name').some(
    ({ symbol }) => symbol && isField(symbol) && symbol.parameters![0].type.name === 'vec3',
  );
  const walksAlongRay = nodesIn(loop, 'binary', 'assignment').some(
    ({ operator, type, left, right }) =>
      operator.startsWith('+') &&
      type?.name === 'vec3' &&
      [left, right].some((side) => side.kind === 'binary' && side.operator === '*'),
  );
  const signs: [boolean, number][] = [
    [measures, 4],
    [exitsOf(loop).length > 0, 3],
    [takesPoints(loop), 2],
    [walksAlongRay, 2],
    [nodesIn(loop.body, 'loop').length > 0, -1],
    [SIDE_RAYS.test(functionAround(unit, loop)!.name), -3],
  ];
  return signs.reduce((sum, [isThere, weight]) => sum + +isThere * weight, 0);
}

/** The loop around a value, or else the likeliest marching loop that leads to it. With no value, the likeliest of all. */
export function loopFor(unit: Unit, value?: Range): Loop | undefined {
  const owner = value && functionAround(unit, value);
  const around =
    owner &&
    nodesIn(owner, 'loop').findLast(
      (loop) => holds(loop, value) && !(loop.setup && holds(loop.setup, value)),
    );
  if (around) return around;
  const leading = new Set<unknown>(owner && leadingTo(unit, owner));
  return functionsInUse(unit)
    .flatMap((node) => nodesIn(node, 'loop'))
    .filter(
      (loop) => !value || someNode(loop, (node) => node.kind === 'name' && leading.has(node.symbol?.node)),
    )
    .map((loop) => ({ loop, score: likenessToMarching(unit, loop) }))
    .sort((a, b) => b.score - a.score)[0]?.loop;
}

function clausesOf(test: Expression): Expression[] {
  if (test.kind === 'group') return clausesOf(test.inner);
  if (test.kind !== 'binary') return [test];
  if (test.operator === ',') return clausesOf(test.right);
  return ['&&', '||'].includes(test.operator) ? [test.left, test.right].flatMap(clausesOf) : [test];
}

/** Something that got small is a hit, something that grew is a miss, and the counter means that the steps ran out. */
export function endingsOf(loop: Loop): Ending[] {
  const changing = new Set<unknown>();
  const counters = new Set<unknown>();
  walk(loop, (node) => {
    for (const target of targetsOf(node)) {
      changing.add(variableOf(target));
      if (node.kind === 'prefix' || node.kind === 'postfix') counters.add(variableOf(target));
    }
  });
  const mentions = (root: Node, test: (symbol: { at: number }) => boolean): boolean =>
    nodesIn(root, 'name').some(({ symbol }) => symbol && test(symbol));
  const varies = (side: Expression): boolean =>
    mentions(side, (symbol) => changing.has(symbol) || (loop.first < symbol.at && symbol.at < loop.last));

  function verdictOf({ operator, left, right }: Binary, when: boolean): Verdict {
    if (mentions(left, (symbol) => counters.has(symbol)) || left.type?.name === 'int') return 'steps';
    if (!takesPoints(loop)) return 'other';
    const isFlipped = !varies(left) && varies(right);
    return (operator.startsWith('<') === when) !== isFlipped ? 'hit' : 'miss';
  }
  const endings = (condition: Expression, when: boolean): Ending[] =>
    clausesOf(condition).map((test) => ({
      test,
      when,
      verdict: test.kind === 'binary' && ORDERINGS.includes(test.operator) ? verdictOf(test, when) : 'other',
    }));

  const branches = nodesIn(loop.body, 'if');
  const guards = new Map(
    exitsOf(loop).flatMap((exit) => {
      const branch = branches.findLast((node) => holds(node, exit));
      return branch ? [[branch.condition, holds(branch.then, exit)] as const] : [];
    }),
  );
  if (loop.condition && loop.condition.kind !== 'declaration') guards.set(loop.condition, false);
  return [...guards].flatMap(([condition, when]) => endings(condition, when));
}
