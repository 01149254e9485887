import { tokenize } from '../../glsl/lexer.ts';

const DIRECTIVES = ['define', 'if', 'ifdef', 'version'];
const LINK = /https?:\/\/[^\s#]{1,2000}#(?:code|preset|v\d+)=[\w+$%.-]*[\w+$-]/i;
/** Longer than any link. */
const LONGEST_MESSAGE = 4_000_000;

/** Whether a line ends as a statement or a block does, or is a directive. Prose has none. */
export const holdsCode = (text: string): boolean =>
  tokenize({ file: '', text })
    .filter(({ kind }) => kind !== 'comment')
    .some(({ text, opensLine, end }, at, tokens) => {
      const next = tokens[at + 1];
      if (text === '#') return opensLine && next?.start === end && DIRECTIVES.includes(next.text);
      return ';{}'.includes(text) && (next?.opensLine ?? true);
    });

/** The matches of a global pattern that start outside comments. */
export function matchesOutsideComments(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches = [...text.matchAll(pattern)];
  if (!matches.length) return [];
  const comments = tokenize({ file: '', text }).filter(({ kind }) => kind === 'comment');
  let next = 0;
  return matches.filter(({ index }) => {
    while (comments[next]?.end <= index) next++;
    return !(comments[next]?.start < index);
  });
}

/** The Marchpane link in a message. One in code or in a comment is a credit, and does not count. */
export function linkInSentence(text: string): string | undefined {
  const match = text.length < LONGEST_MESSAGE && LINK.exec(text);
  if (!match || holdsCode(text)) return;
  // The slashes of an earlier address start no comment.
  const head = `${text.slice(0, match.index).replaceAll('://', '')}x`;
  const last = tokenize({ file: '', text: head }).at(-1)!;
  return last.kind === 'comment' || last.text.startsWith('/*') ? undefined : match[0];
}
