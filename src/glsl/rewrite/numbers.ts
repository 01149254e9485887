import { literalValue } from '../meaning/constants.ts';
import { literalType } from '../meaning/inference.ts';
import type { Token } from '../token.ts';
import type { Edits } from './edits.ts';

/** A literal with the signs before it, so that `a - 0.1` and `a + 0.1` are the same code with another number. */
export interface Numeral {
  token: Token;
  /** Token indices of the first sign and of the literal. */
  first: number;
  last: number;
  type: string;
  value: number;
  /** Its first sign adds it to what stands before. */
  isTerm: boolean;
}

const isSign = (token: Token | undefined): boolean => token?.text === '+' || token?.text === '-';

function endsOperand(token: Token | undefined): boolean {
  if (token?.kind === 'punctuation') return [')', ']', '++', '--'].includes(token.text);
  return !!token && !['return', 'else', 'case', 'do'].includes(token.text);
}

export function findNumerals(tokens: Token[]): Numeral[] {
  const numerals: Numeral[] = [];
  tokens.forEach((token, last) => {
    if (token.kind !== 'float' && token.kind !== 'int' && token.text !== 'true' && token.text !== 'false')
      return;
    const type = literalType(token).name;
    let first = last;
    while ((type === 'float' || type === 'int') && isSign(tokens[first - 1])) first--;
    let isTerm = first < last && endsOperand(tokens[first - 1]);
    // `a - 7 % b` is not `a + -7 % b`.
    if (isTerm && type === 'int') [first, isTerm] = [first + 1, false];
    const isNegative = tokens.slice(first, last).filter(({ text }) => text === '-').length % 2 === 1;
    numerals.push({
      token,
      first,
      last,
      type,
      isTerm,
      value: literalValue(token.text, type) * (isNegative ? -1 : 1),
    });
  });
  return numerals;
}

/** The code without its numbers: equal for two programs that differ in nothing else. */
export function outline(tokens: Token[], numerals: Numeral[]): string {
  const texts = tokens.map(({ text }) => text);
  for (const { first, last, type, isTerm } of numerals)
    texts.fill('', first, last)[last] = `${isTerm ? '+' : ''}<${type}>`;
  return texts.filter(Boolean).join(' ');
}

export interface LiveNumber {
  name: string;
  type: string;
  value: number;
}

/** Puts uniforms in place of the numerals. All uses of one number in a macro share a uniform. */
export function makeLive(edits: Edits, numerals: Numeral[]): LiveNumber[] {
  const uniforms = new Map<Token, LiveNumber>();
  for (const { token, first, last, type, value, isTerm } of numerals) {
    if (!uniforms.has(token)) uniforms.set(token, { name: `mpn_number${uniforms.size}`, type, value });
    const uniform = uniforms.get(token)!;
    edits.remove(first, last);
    edits.replace(
      last,
      `${isTerm ? '+' : ''}${Object.is(value, uniform.value) ? uniform.name : `(-${uniform.name})`}`,
    );
  }
  return [...uniforms.values()];
}
