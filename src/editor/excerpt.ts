import { editor, KeyCode, Position, Range, Selection } from 'monaco-editor/editor';

export interface Lines {
  first: number;
  last: number;
}

/**
 * Shows only some lines of the present tab, which grow and shrink with edits. The model stays whole, since names and
 * errors need all of it: the editor is as tall as those lines and scrolled to them, and its parent does the scrolling.
 */
export class Excerpt {
  readonly #view: editor.IStandaloneCodeEditor;
  readonly #model: editor.ITextModel;
  #marks: string[] = [];

  constructor(view: editor.IStandaloneCodeEditor) {
    [this.#view, this.#model] = [view, view.getModel()!];
    view.updateOptions({
      padding: { top: 0, bottom: 0 },
      scrollbar: { vertical: 'hidden', verticalScrollbarSize: 0, handleMouseWheel: false },
      overviewRulerLanes: 0,
    });
    view.onDidContentSizeChange(() => this.#fit());
    view.onDidScrollChange(() => this.#fit());
    view.onDidChangeCursorSelection(() => this.#keepCaretIn());
    view.onKeyDown((event) => {
      if (!this.#reachesOut(event.keyCode, event.altKey)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  choose({ first, last }: Lines): void {
    const range = this.#model.validateRange(new Range(first, 1, last, Number.MAX_SAFE_INTEGER));
    const options = { stickiness: editor.TrackedRangeStickiness.AlwaysGrowsWhenTypingAtEdges };
    this.#marks = this.#model.deltaDecorations(this.#marks, [{ range, options }]);
    this.#fit();
    this.#keepCaretIn();
  }

  get #range(): Range | null {
    return this.#view.getModel() === this.#model ? this.#model.getDecorationRange(this.#marks[0]) : null;
  }

  /** Whether the key would join a hidden line to those shown, or swap the two. */
  #reachesOut(key: KeyCode, hasAlt: boolean): boolean {
    const [range, selection] = [this.#range, this.#view.getSelection()!];
    if (!range) return false;
    const [isFirst, isLast] = [
      selection.startLineNumber === range.startLineNumber,
      selection.endLineNumber === range.endLineNumber,
    ];
    if (hasAlt && key === KeyCode.UpArrow) return isFirst;
    if (hasAlt && key === KeyCode.DownArrow) return isLast;
    if (!selection.isEmpty()) return false;
    if (key === KeyCode.Backspace) return isFirst && selection.startColumn === 1;
    return (
      key === KeyCode.Delete &&
      isLast &&
      selection.endColumn === this.#model.getLineMaxColumn(range.endLineNumber)
    );
  }

  #fit(): void {
    const [view, range] = [this.#view, this.#range];
    if (!range) return;
    const top = view.getTopForLineNumber(range.startLineNumber);
    const height = view.getBottomForLineNumber(range.endLineNumber) - top;
    view.getContainerDomNode().style.height = `${height}px`;
    if (height !== view.getLayoutInfo().height) view.layout();
    if (top !== view.getScrollTop()) view.setScrollTop(top);
  }

  /** So Select All takes only what can be seen. */
  #keepCaretIn(): void {
    const [view, range] = [this.#view, this.#range];
    if (!range) return;
    const start = new Position(range.startLineNumber, 1);
    const end = new Position(range.endLineNumber, this.#model.getLineMaxColumn(range.endLineNumber));
    const within = (at: Position): Position => (at.isBefore(start) ? start : end.isBefore(at) ? end : at);
    const now = view.getSelection()!;
    const kept = Selection.fromPositions(within(now.getSelectionStart()), within(now.getPosition()));
    if (!kept.equalsSelection(now)) return view.setSelection(kept);
    this.#fit();
    const { top, height } = view.getScrolledVisiblePosition(now.getPosition())!;
    const scroller = view.getContainerDomNode().parentElement!;
    const least = top + 2 * height - scroller.clientHeight;
    scroller.scrollTop = Math.min(top, Math.max(least, scroller.scrollTop));
  }
}
