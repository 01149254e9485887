import { tokenize } from '../lexer.ts';
import type { Token } from '../token.ts';

const BEFORE_A_VALUE = new Set('if else for while do switch case return'.split(' '));
const SIGNS = new Set('+ - ! ~ ++ --'.split(' '));
const CLOSE_UP = new Set(', ; ) ] .'.split(' '));
const NEVER_MERGES = new Set('()[]{},;');

export const isStatementWord = (text: string): boolean => BEFORE_A_VALUE.has(text);

function wouldMerge(left: string, right: string): boolean {
  if (NEVER_MERGES.has(left) || NEVER_MERGES.has(right)) return false;
  return tokenize({ file: '', text: left + right })[0].text !== left;
}

/** Decides on the spaces within a line, for code tokens given in order. */
export class Spacing {
  #last = '';
  #afterValue = false;
  #afterPrefix = false;

  /** Whether a space goes before `token`. `afterHead` says that the last token closed `if (…)` or the like. */
  before({ kind, text }: Token, afterHead = false): string {
    const last = this.#last;
    const afterValue = this.#afterValue && !afterHead;
    const isPostfix = afterValue && (text === '++' || text === '--');
    const isClose =
      this.#afterPrefix ||
      last === '(' ||
      last === '[' ||
      last === '.' ||
      CLOSE_UP.has(text) ||
      isPostfix ||
      (afterValue && (text === '(' || text === '['));
    this.#last = text;
    this.#afterPrefix = !afterValue && SIGNS.has(text);
    this.#afterValue =
      kind === 'punctuation' ? isPostfix || text === ')' || text === ']' : !isStatementWord(text);
    return !last || (isClose && !wouldMerge(last, text)) ? '' : ' ';
  }
}

/** Tokens as one tidy line. */
export function spell(tokens: Token[]): string {
  const spacing = new Spacing();
  return tokens.map((token) => spacing.before(token) + token.text).join('');
}
