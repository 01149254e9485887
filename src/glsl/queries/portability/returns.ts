import { constantValue } from '../../meaning/constants.ts';
import type { Expression, FunctionNode, Node, Statement } from '../../syntax/tree.ts';
import { walk } from '../../syntax/walk.ts';
import { isDead } from './dead-code.ts';

function holds(root: Node, kind: Node['kind']): boolean {
  let found = false;
  walk(root, (node) => !(found ||= node.kind === kind));
  return found;
}

/** Errs towards yes. */
function alwaysLeaves(node: Statement | undefined): boolean {
  switch (node?.kind) {
    case 'return':
    case 'discard':
      return true;
    case 'block':
      return node.body.some(alwaysLeaves);
    case 'if':
      return [node.then, node.otherwise].every((branch) => isDead(node, branch) || alwaysLeaves(branch));
    case 'switch':
      return holds(node, 'default') && holds(node, 'return');
    case 'loop': {
      const { condition, body } = node;
      return (
        !condition || (condition.kind !== 'declaration' && !!constantValue(condition)) || alwaysLeaves(body)
      );
    }
    default:
      return false;
  }
}

const testsForOneNumber = (test: Expression): boolean =>
  test.kind === 'binary' && test.operator === '==' && test.left.type?.name !== 'bool';

/** Whether some arguments take a function past its last `return`. Tests such as `x < 0.` and `x >= 0.` may cover all. */
export function lacksReturn({ specifier, body }: FunctionNode): boolean {
  if (!body || specifier.name === 'void' || alwaysLeaves(body)) return false;
  const tests: Expression[] = [];
  walk(body, (node) => void (node.kind === 'if' && holds(node, 'return') && tests.push(node.condition)));
  // With no return at all, the driver has the word.
  return holds(body, 'return') && (tests.length <= 1 || tests.every(testsForOneNumber));
}
