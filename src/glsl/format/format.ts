import { tokenize } from '../lexer.ts';
import type { TextEdit } from '../text-edit.ts';
import type { Source, Token } from '../token.ts';
import { Layout, type Placement } from './layout.ts';
import { Spacing } from './spacing.ts';

const MOST_BREAKS = 2;
const DEEPEST_INDENT = 40;

const breaksIn = (gap: string): number => gap.match(/\r\n?|\n/g)?.length ?? 0;
const opensDirective = ({ text, opensLine }: Token): boolean => opensLine && text === '#';
/** The space around these may decide how they are read. */
const isFragile = (token: Token | undefined): boolean => token?.kind === 'invalid' || token?.text[0] === '#';

/**
 * The changes that tidy a text, each of them to the space between two tokens. The writer's own line breaks stay, and
 * so do directives and comments, to the letter.
 */
export function format(source: Source, indent = '    ', keepsLines = false): TextEdit[] {
  const { file, text } = source;
  const tokens = tokenize(source);
  const edits: TextEdit[] = [];
  const spacing = new Spacing();
  /** Each branch of an `#if` starts from where the `#if` stood. */
  const branches: Layout[] = [];
  let layout = new Layout();
  let inDirective = false;
  /** Line breaks since the last token of code. */
  let made = MOST_BREAKS;

  function newLine(breaks: number, level: number): string {
    made += breaks;
    layout.line = level;
    return '\n'.repeat(Math.min(breaks, MOST_BREAKS)) + indent.repeat(Math.min(level, DEEPEST_INDENT));
  }

  function beforeDirective(word: string | undefined, gap: string): string {
    if (word?.startsWith('if')) branches.push(layout.copy());
    else if (word === 'else' || word === 'elif') layout = branches.at(-1)?.copy() ?? layout;
    else if (word === 'endif') branches.pop();
    made = MOST_BREAKS;
    return breaksIn(gap) ? '\n'.repeat(Math.min(breaksIn(gap), MOST_BREAKS)) : gap;
  }

  function beforeComment(token: Token, gap: string, previous: Token | undefined): string {
    if (!breaksIn(gap)) return gap || (previous?.text === '(' ? '' : ' ');
    const { breaks, level } = layout.place(token);
    const tidy = newLine(Math.max(breaksIn(gap), breaks - made), level);
    // The lines below the first would not move with it.
    return breaksIn(token.text) ? gap : tidy;
  }

  function beforeCode(token: Token, gap: string, afterCode: boolean, { breaks, level }: Placement): string {
    const space = spacing.before(token, layout.afterHead);
    const wanted = breaks < 0 && afterCode ? 0 : Math.max(breaksIn(gap), made ? 0 : breaks);
    if (wanted) return newLine(token.text === '}' ? 1 : wanted, level);
    if (!afterCode) return gap;
    return (token.text === '}' && breaks < 0) || layout.endsLabel(token) ? '' : space;
  }

  tokens.forEach((token, at) => {
    const previous: Token | undefined = tokens[at - 1];
    if (inDirective && !token.opensLine) return;
    const start = previous?.end ?? 0;
    const gap = text.slice(start, token.start);
    const afterCode = !inDirective && previous?.kind !== 'comment';
    const isKept = gap.includes('\\') || (!token.opensLine && (isFragile(token) || isFragile(previous)));
    const line = layout.line;
    let tidy: string;
    inDirective = opensDirective(token);
    if (inDirective) tidy = beforeDirective(tokens[at + 1]?.text, gap);
    else if (token.kind === 'comment') tidy = beforeComment(token, gap, previous);
    else {
      tidy = beforeCode(token, gap, afterCode && !isFragile(previous), layout.place(token));
      if (isKept) layout.line = line;
      layout.take(token);
      made = 0;
    }
    if (!previous) tidy = '';
    if (keepsLines && breaksIn(tidy) !== breaksIn(gap)) return;
    if (!isKept && tidy !== gap) edits.push({ file, start, end: token.start, text: tidy });
  });

  const last = tokens.at(-1);
  const tail = text.slice(last?.end);
  if (last && tail !== '\n' && !tail.includes('\\') && last.kind !== 'invalid' && !last.text.endsWith('\\'))
    edits.push({ file, start: last.end, end: text.length, text: '\n' });
  return edits;
}
