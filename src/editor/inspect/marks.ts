import type { editor, Range } from 'monaco-editor/editor';

/** Decorations that stay with their tab's model while another is shown. */
export class Marks {
  model: editor.ITextModel | undefined;
  #ids: string[] = [];

  get range(): Range | undefined {
    return (this.model?.isDisposed() === false && this.model.getDecorationRange(this.#ids[0])) || undefined;
  }

  set(model?: editor.ITextModel, decorations: editor.IModelDeltaDecoration[] = []): void {
    const old = this.model?.isDisposed() === false ? this.#ids : [];
    if (this.model !== model && old.length) this.model!.deltaDecorations(old, []);
    this.#ids = model?.deltaDecorations(this.model === model ? old : [], decorations) ?? [];
    this.model = model;
  }
}
