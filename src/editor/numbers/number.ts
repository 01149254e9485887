import { tokenize } from '../../glsl/lexer.ts';
import { endsOperand } from '../../glsl/rewrite/numbers.ts';
import type { Token } from '../../glsl/token.ts';
import { tokensWithin } from '../../sketch/controls/note.ts';

/** A number in one line of code. Offsets count from the start of the line. */
export interface LineNumber {
  line: string;
  literal: Token;
  /** The plus or minus before it, which counts as part of it. */
  sign?: Token;
  /** Its sign joins it to what stands before, and so can turn but not go. */
  isTerm: boolean;
  /** Of the sign, or of the literal where there is none. */
  start: number;
  end: number;
  /** Below this the code would be wrong. */
  least: number;
}

const DIRECTIVES_WITH_VALUES = ['define', 'if', 'elif'];

function leastOf(tokens: Token[], at: number): number {
  if (tokens[at].kind === 'float') return -Infinity;
  if (tokens[at - 1]?.text === '[' && tokens[at + 1]?.text === ']') {
    const declares = tokens[at - 3]?.kind === 'name' && endsOperand(tokens[at - 3]);
    return declares ? 1 : 0;
  }
  return /^0x|u$/i.test(tokens[at].text) ? 0 : -Infinity;
}

/** The number that holds or touches the stretch `from`..`to` of a line. It reads that line alone. */
export function numberAt(line: string, from: number, to = from): LineNumber | undefined {
  const tokens = tokenize({ file: '', text: line }).flatMap((token) => {
    if (token.kind !== 'comment') return token;
    return token.text.startsWith('//') && token.start < from ? [token, ...tokensWithin(token)] : [];
  });
  const directive = tokens[0]?.text === '#' ? tokens[1]?.text : undefined;
  if (directive && !DIRECTIVES_WITH_VALUES.includes(directive)) return;

  for (const [at, literal] of tokens.entries()) {
    if ((literal.kind !== 'float' && literal.kind !== 'int') || literal.end < to) continue;
    const least = leastOf(tokens, at);
    const before = tokens[at - 1];
    const sign = least < 0 && (before?.text === '-' || before?.text === '+') ? before : undefined;
    const { start } = sign ?? literal;
    if (start > from) return;
    const opensMacro = directive === 'define' && at === 4;
    // A sign that opens the line may join it to the line above.
    const isTerm = !!sign && !opensMacro && (at === 1 || endsOperand(tokens[at - 2]));
    return { line, literal, sign, isTerm, start, end: literal.end, least };
  }
}
