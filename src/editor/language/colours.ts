import { languages, type editor, type IEvent } from 'monaco-editor/editor';
import { DocumentSemanticTokensFeature } from 'monaco-editor/editor/contrib/semanticTokens/browser/documentSemanticTokens';
import { StandaloneServices } from 'monaco-editor/editor/standalone/browser/standaloneServices';
import { roles, ROLES } from '../../glsl/queries/roles.ts';
import { LANGUAGE } from '../language.ts';
import { LONG_PAUSE_MS, rangeOf, type Documents, type Question } from './documents.ts';

/** Five numbers a token, each place relative to the one before. */
function encode(model: editor.ITextModel, question: Question): Uint32Array {
  const { unit, host } = question.reading();
  const data: number[] = [];
  let [line, column] = [1, 1];
  for (const { span, role } of roles(unit, question.place.file, (name) => host.has(name))) {
    const { startLineNumber, startColumn, endLineNumber } = rangeOf(model, span);
    if (endLineNumber !== startLineNumber) continue;
    const down = startLineNumber - line;
    data.push(down, startColumn - (down ? 1 : column), span.end - span.start, ROLES.indexOf(role), 0);
    [line, column] = [startLineNumber, startColumn];
  }
  return Uint32Array.from(data);
}

export function provideColours(documents: Documents, onDidChange: IEvent<void>): void {
  languages.registerDocumentSemanticTokensProvider(LANGUAGE, {
    onDidChange,
    getLegend: () => ({ tokenTypes: [...ROLES], tokenModifiers: [] }),
    releaseDocumentSemanticTokens() {},
    async provideDocumentSemanticTokens(model, _, token) {
      const version = model.getVersionId();
      if (!(await documents.pause(LONG_PAUSE_MS, token))) return;
      // With this word Monaco keeps the colours that it has, and asks again.
      if (model.getVersionId() !== version) throw new Error('busy');
      const question = documents.ask(model);
      return question && { data: encode(model, question) };
    },
  });
  StandaloneServices.initialize({}).createInstance(DocumentSemanticTokensFeature);
}
