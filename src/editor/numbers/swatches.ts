import { languages, Range, type editor, type IRange } from 'monaco-editor/editor';
import { colorsIn, recolor } from '../../sketch/controls/colors.ts';
import type { EditorHost } from '../host.ts';
import { LANGUAGE } from '../grammar.ts';
import { LONGEST_LINE, prepare } from './place.ts';

/** Monaco draws no more than this. */
const MOST_SWATCHES = 500;

function findColors(model: editor.ITextModel): languages.IColorInformation[] {
  const colors: languages.IColorInformation[] = [];
  for (let row = 1; row <= model.getLineCount() && colors.length < MOST_SWATCHES; row++) {
    const line = model.getLineContent(row);
    if (line.length > LONGEST_LINE || !line.includes('vec')) continue;
    for (const { start, end, parts } of colorsIn(line)) {
      const [red, green, blue, alpha = 1] = parts.map(({ value }) => value);
      colors.push({ range: new Range(row, start + 1, row, end + 1), color: { red, green, blue, alpha } });
    }
  }
  return colors;
}

/** Monaco's picker writes its colour only on release. Until then the picture shows what it would write. */
function previewWhileHeld({
  app,
  tabOf,
}: EditorHost): (model: editor.ITextModel, range: IRange, text: string) => void {
  let isHeld = false;
  addEventListener(
    'pointerdown',
    ({ target }) => (isHeld = target instanceof Element && !!target.closest('.colorpicker-body')),
    true,
  );
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(
      type,
      () => {
        if (isHeld) setTimeout(() => app.preview());
        isHeld = false;
      },
      true,
    );
  }
  return (model, range, text) => {
    const tab = tabOf(model);
    if (!isHeld || !tab) return;
    const [start, end] = [Range.getStartPosition(range), Range.getEndPosition(range)].map((at) =>
      model.getOffsetAt(at),
    );
    const source = model.getValue();
    app.preview({ tab, source: source.slice(0, start) + text + source.slice(end) });
  };
}

export function showSwatches(host: EditorHost): void {
  const preview = previewWhileHeld(host);
  let prepared = '';
  languages.registerColorProvider(LANGUAGE, {
    provideDocumentColors: findColors,
    provideColorPresentations(model, { range, color: { red, green, blue, alpha } }) {
      const line = model.getLineContent(range.startLineNumber);
      const literal = colorsIn(line).find(({ start }) => start === range.startColumn - 1);
      if (!literal) return [];
      // The picker asks as it opens, and again at each move.
      const place = `${model.id} ${model.getVersionId()} ${range.startLineNumber} ${literal.start}`;
      if (place !== prepared) prepare(host, [range]);
      prepared = place;
      const label = recolor(line, literal, [red, green, blue, alpha]);
      preview(model, range, label);
      return [{ label }];
    },
  });
}
