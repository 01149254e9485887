// Habits from other languages and slips of the hand, each of which a driver blames on something else.
import { BARE_SUFFIX } from '../../glsl/lexer.ts';
import { BUILT_IN_FUNCTIONS } from '../../glsl/meaning/built-ins.ts';
import { placeAfter } from '../../glsl/meaning/written.ts';
import type { Unit } from '../../glsl/meaning/unit.ts';
import { isBuiltInType } from '../../glsl/syntax/types.ts';
import type { Token } from '../../glsl/token.ts';
import { replacing } from '../fixes/replacing.ts';
import { openBracket, strayBrace } from './brackets.ts';
import type { Finding } from './finding.ts';

type Check = (unit: Unit, at: number, depth: number) => Finding | undefined;

const OPERATORS = new Map(Object.entries({ and: '&&', or: '||', xor: '^^' }));
/** A fix is offered for those with which the function has no other error. */
const LIKELY_TYPES = ['vec3', 'vec2', 'float', 'int'];
/** In tokens. */
const LONGEST_FACTOR = 200;

const isDeclared = ({ symbols }: Unit, word: string): boolean => symbols.some(({ name }) => name === word);

const isType = ({ symbols }: Unit, word = ''): boolean =>
  isBuiltInType(word) || symbols.some(({ name, kind }) => kind === 'struct' && name === word);

/** For the `(` at `open`: its `)`, and the commas and semicolons that stand directly between them. */
function bracketsAt(tokens: Token[], open: number): { close: number; marks: number[] } | undefined {
  const marks: number[] = [];
  for (let at = open + 1, depth = 0; tokens[open]?.text === '(' && at < tokens.length; at++) {
    const { text } = tokens[at];
    if (text === '{' || text === '}') return;
    if (text === ')' && depth === 0) return { close: at, marks };
    depth += +(text === '(') - +(text === ')');
    if (depth === 0 && (text === ',' || text === ';')) marks.push(at);
  }
}

const loopHead: Check = ({ tokens }, at) => {
  if (tokens[at].text !== 'for') return;
  const form = '“for (int i = 0; i < 10; i++)”';
  const head = tokens.slice(at + 1, at + 5).map(({ text }) => text);
  if (head.includes('in') || head.includes(':'))
    return { at, message: `A loop in GLSL counts, as in ${form}.` };
  const { marks = [] } = bracketsAt(tokens, at + 1) ?? {};
  const commas = marks.filter((mark) => tokens[mark].text === ',');
  if (marks.length < 2 || marks.length - commas.length >= 2) return;
  const fix = replacing(
    'Use semicolons',
    commas.map((comma) => tokens[comma]),
    ';',
  );
  return {
    at: commas[0],
    message: `Semicolons, not commas, part the head of a loop: ${form}.`,
    fixes: marks.length === 2 ? [fix] : [],
  };
};

/** The `;` ends the loop, so the block after it does not know the counter. */
const emptyLoop: Check = ({ tokens, undeclared }, at) => {
  const { close = NaN } = (tokens[at].text === 'for' && bracketsAt(tokens, at + 1)) || {};
  if (tokens[close + 1]?.text !== ';' || tokens[close + 2]?.text !== '{') return;
  if (!undeclared.get(tokens[at + 3].text)?.some(({ first }) => first > close)) return;
  return {
    at: close + 1,
    message: 'This “;” ends the loop, so the block after it is not repeated.',
    fixes: [replacing('Remove the semicolon', [tokens[close + 1]], '')],
  };
};

const functionHead: Check = (unit, at, depth) => {
  const { tokens } = unit;
  if (depth > 0 || tokens[at].kind !== 'name' || tokens[at + 1]?.text !== '(') return;
  const brackets = isType(unit, tokens[at - 1]?.text) && bracketsAt(tokens, at + 1);
  if (!brackets) return;
  const { close, marks } = brackets;
  const [next, second] = tokens.slice(close + 1, close + 3);
  const starts = [at + 1, ...marks].map((mark) => mark + 1);
  const bare = starts.find(
    (start) =>
      tokens[start].kind === 'name' &&
      /^[,)]$/.test(tokens[start + 1].text) &&
      !isType(unit, tokens[start].text),
  );
  if (bare !== undefined && next?.text === '{') {
    const name = tokens[bare].text;
    return {
      at: bare,
      message: `The parameter “${name}” needs a type before it, as in “vec3 ${name}”.`,
      fixes: LIKELY_TYPES.map((type) =>
        replacing(`Make it ${type === 'int' ? 'an' : 'a'} ${type}`, [tokens[bare]], `${type} ${name}`),
      ),
    };
  }
  if (next?.text === ';' && second?.text === '{') {
    return {
      at: close + 1,
      message: `This “;” parts “${tokens[at].text}” from its body.`,
      fixes: [replacing('Remove the semicolon', [next], '')],
    };
  }
  if (!next?.file || /^[;{]$/.test(next.text)) return;
  // Before another function's head it is a prototype, which lacks its semicolon.
  const opensFunction = isType(unit, next.text) && tokens[close + 3]?.text === '(';
  if (
    opensFunction ||
    /^(?:const|uniform|struct|in|out|varying|[,:)])$/.test(next.text) ||
    strayBrace(tokens.slice(close)) === undefined
  )
    return;
  return {
    at: close,
    message: 'A “{” is missing after this.',
    fixes: [{ title: 'Add the “{”', edits: [{ ...placeAfter(unit, close), text: ' {' }] }],
  };
};

const wordOperator: Check = (unit, at) => {
  const { tokens } = unit;
  const [before, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const isNegation = token.text === 'not' && next?.kind === 'name';
  const symbol = isNegation ? '!' : OPERATORS.get(token.text);
  if (!symbol || !before || !next || isType(unit, before.text)) return;
  const isBetweenValues =
    /[\w).\]]$/.test(before.text) && before.text !== 'return' && /^[\w(.!-]/.test(next.text);
  if (!isNegation && (!isBetweenValues || (isDeclared(unit, token.text) && /^[(.-]/.test(next.text)))) return;
  return {
    at,
    message: `GLSL writes “${token.text}” as “${symbol}”.`,
    fixes: [replacing(`Change to “${symbol}”`, [token], symbol)],
  };
};

const hashComment: Check = ({ tokens }, at) => {
  if (tokens[at].text !== '#') return;
  return {
    at,
    message: 'A comment starts with “//”, not “#”.',
    fixes: [replacing('Change to “//”', [tokens[at]], '//')],
  };
};

const elseIf: Check = (unit, at) => {
  const { tokens } = unit;
  const { text } = tokens[at];
  if (!/^(?:else|el(?:se?)?if)$/i.test(text)) return;
  const { close = NaN } = bracketsAt(tokens, at + 1) ?? {};
  // `else (a).x = 1.;` is sound.
  if (!/^[{\w]/.test(tokens[close + 1]?.text ?? '') || isDeclared(unit, text)) return;
  return {
    at,
    message:
      text === 'else' ? '“else” takes no condition. Write “else if”.' : `GLSL writes “${text}” as “else if”.`,
    fixes: [replacing('Change to “else if”', [tokens[at]], 'else if')],
  };
};

/** Whether a `)` ends a value, and not the head of an `if` or a loop. */
function closesValue(tokens: Token[], at: number): boolean {
  const near = tokens.slice(Math.max(0, at - LONGEST_FACTOR), at);
  const open = openBracket(near, near.length, ')');
  return !!open && !/^(?:if|for|while)$/.test(near[open - 1].text);
}

/** `2.0(x + 1.0)`, `(a + b)(a - b)` and `2x`, as on paper. */
const impliedProduct: Check = (unit, at) => {
  const { tokens, sites, macros } = unit;
  const [token, next] = [tokens[at], tokens[at + 1]];
  const finding = (left: string, rest: string): Finding => ({
    at,
    message: `A “*” is missing after “${left}”. GLSL never multiplies without one.`,
    fixes: (/^\d+$/.test(left) ? [`${left}.0`, left] : [left]).map((factor) =>
      replacing(factor === left ? 'Add the “*”' : `Write “${factor} *”`, [token], `${factor} * ${rest}`),
    ),
  });
  if (sites[at] || !next) return;
  if (token.kind === 'invalid') {
    const [, number, rest, name] = /^(\d+\.?\d*|\.\d+)(([a-z_]\w*).*)$/i.exec(token.text) ?? [];
    if (!name || BARE_SUFFIX.test(token.text) || isType(unit, tokens[at - 1]?.text)) return;
    const isKnown =
      isDeclared(unit, name) ||
      BUILT_IN_FUNCTIONS.has(name) ||
      isBuiltInType(name) ||
      /^i[A-Z]/.test(name) ||
      macros.some((macro) => macro.name.text === name);
    return isKnown ? finding(number, rest) : undefined;
  }
  if (next.text !== '(' || next.opensLine || sites[at + 1]) return;
  const endsValue =
    token.text === ')' ? closesValue(tokens, at) : token.kind === 'float' || token.kind === 'int';
  const isCast = isBuiltInType(tokens[at - 1]?.text);
  return endsValue && !isCast ? finding(token.text, '') : undefined;
};

const CHECKS = [loopHead, emptyLoop, functionHead, wordOperator, hashComment, elseIf, impliedProduct];

/** The first in the user's own code, with the token from which the driver's errors only follow from it. */
export function firstHabit(unit: Unit): { from: number; finding: Finding } | undefined {
  let [depth, from] = [0, 0];
  for (const [at, { text, file }] of unit.tokens.entries()) {
    for (const check of file ? CHECKS : []) {
      const finding = check(unit, at, depth);
      if (finding) return unit.gaps.some((gap) => gap.at < from) ? undefined : { from, finding };
    }
    depth += +(text === '{') - +(text === '}');
    if (text === ';' || text === '{' || text === '}') from = at + 1;
  }
}
