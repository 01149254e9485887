const LEVELS = ['||', '^^', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'];

/** How tightly each binary operator binds, from 1. */
export const PRECEDENCE = new Map(
  LEVELS.flatMap((operators, level) =>
    operators.split(' ').map((operator) => [operator, level + 1] as const),
  ),
);

/** 32-bit integer arithmetic, with 1 and 0 for true and false. */
export const INTEGER_OPERATIONS: Record<string, (a: number, b: number) => number> = {
  '||': (a, b) => +!!(a || b),
  '^^': (a, b) => +(!a !== !b),
  '&&': (a, b) => +!!(a && b),
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '&': (a, b) => a & b,
  '==': (a, b) => +(a === b),
  '!=': (a, b) => +(a !== b),
  '<': (a, b) => +(a < b),
  '>': (a, b) => +(a > b),
  '<=': (a, b) => +(a <= b),
  '>=': (a, b) => +(a >= b),
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '+': (a, b) => (a + b) | 0,
  '-': (a, b) => (a - b) | 0,
  '*': Math.imul,
  '/': (a, b) => (a / b) | 0,
  '%': (a, b) => (a % b) | 0,
};
