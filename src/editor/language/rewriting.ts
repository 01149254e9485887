import { languages, type editor, type IPosition, type Range } from 'monaco-editor/editor';
import { format } from '../../glsl/format/format.ts';
import { prepareRename, rename } from '../../sketch/language/rename.ts';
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

function formatWithin(
  model: editor.ITextModel,
  range: Range,
  { insertSpaces, tabSize }: languages.FormattingOptions,
): languages.TextEdit[] {
  const [from, to] = [range.getStartPosition(), range.getEndPosition()].map((each) =>
    model.getOffsetAt(each),
  );
  const text = model.getValue();
  // The space before a token is that token's to change, so a selection's first line is indented and the next is not.
  return format({ file: '', text }, insertSpaces ? ' '.repeat(tabSize) : '\t')
    .filter(({ end }) => end >= from && (end < to || to === text.length))
    .map((edit) => ({ range: rangeOf(model, edit), text: edit.text }));
}

/** Monaco formats a document as a selection of all of it. */
export function provideFormatting(): void {
  languages.registerDocumentRangeFormattingEditProvider(LANGUAGE, {
    provideDocumentRangeFormattingEdits: formatWithin,
  });
}
