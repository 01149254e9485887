import { editor, KeyCode, KeyMod, languages, type IPosition } from 'monaco-editor/editor';
import { formatTab } from '../../sketch/language/format.ts';
import { prepareRename, rename } from '../../sketch/language/rename.ts';
import type { TabName } from '../../sketch/sketch.ts';
import { LANGUAGE } from '../language.ts';
import { rangeOf, type Documents } from './documents.ts';

interface Messages extends editor.IEditorContribution {
  showMessage(message: string, at: IPosition): void;
}

export function provideRename(documents: Documents): void {
  languages.registerRenameProvider(LANGUAGE, {
    resolveRenameLocation(model, position) {
      const question = documents.ask(model, position);
      const found = question && prepareRename(question.sketch, question.place);
      if (!found) return;
      if ('name' in found) return { range: rangeOf(model, found.name), text: found.name.text };
      return { range: model.getFullModelRange(), text: '', rejectReason: found.refusal };
    },

    provideRenameEdits(model, position, to) {
      const question = documents.ask(model, position);
      const result = question ? rename(question.sketch, question.place, to.trim()) : [];
      if ('refusal' in result) {
        // Monaco would show a rejection only in the console.
        documents.host.view
          .getContribution<Messages>('editor.contrib.messageController')
          ?.showMessage(result.refusal, position);
        return { edits: [], rejectReason: result.refusal };
      }
      const edits = result.map((edit) => {
        const { uri, range } = documents.locate(edit);
        return { resource: uri, versionId: undefined, textEdit: { range, text: edit.text } };
      });
      return { edits };
    },
  });
}

/** Monaco formats a document as a selection of all of it. */
export function provideFormatting(documents: Documents): void {
  languages.registerDocumentRangeFormattingEditProvider(LANGUAGE, {
    provideDocumentRangeFormattingEdits(model, range, { insertSpaces, tabSize }) {
      const question = documents.ask(model);
      if (!question) return;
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
