import type { Span } from './token.ts';

/** A change to the text as written. */
export interface TextEdit extends Span {
  text: string;
}

/** The edits must not overlap. Insertions at one place keep their order. */
export function applyEdits(text: string, edits: TextEdit[]): string {
  let result = '';
  let at = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return result + text.slice(at);
}
