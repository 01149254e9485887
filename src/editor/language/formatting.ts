import { editor, KeyCode, KeyMod, languages } from 'monaco-editor/editor';
import type { TabName } from '../../sketch/sketch.ts';
import { LANGUAGE } from '../model/grammar.ts';
import { holdCaret } from '../model/hold-caret.ts';
import { rangeOf } from '../model/places.ts';
import type { Documents } from './documents.ts';
import { formatTab } from '../../language/index.ts';

/** Monaco formats a document as a selection of all of it. */
export function provideFormatting(view: editor.ICodeEditor, documents: Documents): void {
  // Monaco joins a thousand edits or more into one, which leaves the caret at its end.
  let putBack: (() => boolean) | undefined;
  view.onDidChangeModelContent(({ changes }) => {
    if (putBack && changes.length === 1 && changes[0].rangeLength >= 1000) queueMicrotask(putBack);
    putBack = undefined;
  });
  languages.registerDocumentRangeFormattingEditProvider(LANGUAGE, {
    provideDocumentRangeFormattingEdits(model, range, { insertSpaces, tabSize }) {
      const question = documents.ask(model);
      if (!question) return;
      putBack = holdCaret(view);
      const [from, to] = [range.getStartPosition(), range.getEndPosition()].map((each) =>
        model.getOffsetAt(each),
      );
      // The space before a token is that token's, so a selection's first line is indented and the next is not.
      return formatTab(
        question.sketch,
        question.place.file as TabName,
        insertSpaces ? ' '.repeat(tabSize) : '\t',
      )
        .filter(({ end }) => end >= from && (end < to || to === model.getValueLength()))
        .map((edit) => ({ range: rangeOf(model, edit), text: edit.text }));
    },
  });
  // Monaco's key on Linux is the one that opens the browser's tools.
  editor.addKeybindingRule({
    keybinding: KeyMod.Shift | KeyMod.Alt | KeyCode.KeyF,
    command: 'editor.action.formatDocument',
  });
}
