import type { editor } from 'monaco-editor/editor';

const withoutSpaces = (text: string): string => text.replace(/\s+/g, '');

/**
 * Notes where the caret stands. If only white space has changed since, what it returns puts the caret back among the
 * same code, at the same height on screen, and tells so.
 */
export function holdCaret(view: editor.ICodeEditor): () => boolean {
  const [model, caret] = [view.getModel()!, view.getPosition()!];
  const [before, offset] = [model.getValue(), model.getOffsetAt(caret)];
  const height = view.getTopForLineNumber(caret.lineNumber) - view.getScrollTop();
  return () => {
    if (view.getModel() !== model) return false;
    const after = model.getValue();
    if (withoutSpaces(after) !== withoutSpaces(before)) return false;
    // It stays with the character after it, unless that is white space.
    const leads = /\S/.test(before.charAt(offset));
    let [at, left] = [0, withoutSpaces(before.slice(0, offset)).length + +leads];
    for (; left > 0; at++) if (after[at].trim()) left--;
    const position = model.getPositionAt(at - +leads);
    view.setPosition(position);
    view.setScrollTop(view.getTopForLineNumber(position.lineNumber) - height);
    return true;
  };
}
