import type { editor } from 'monaco-editor/editor';

/**
 * Joins the next edit of each of these models: undoing or redoing one does the same in the others, unless they have
 * been edited since. Monaco keeps a history for each model, and names each state of it by a number.
 */
export function undoTogether(models: editor.ITextModel[]): void {
  const steps = models.map((model) => ({ model, before: model.getAlternativeVersionId(), after: 0 }));
  const those = (state: 'before' | 'after'): editor.ITextModel[] =>
    steps.flatMap((step) =>
      !step.model.isDisposed() && step.model.getAlternativeVersionId() === step[state] ? step.model : [],
    );

  for (const step of steps) {
    let last = step.before;
    step.model.onDidChangeContent(({ isUndoing, isRedoing }) => {
      const [from, to] = [last, (last = step.model.getAlternativeVersionId())];
      // An edit in place of the undone one is what a redo would now bring back.
      if (step.after && from === step.before && !isUndoing && !isRedoing) step.before = NaN;
      step.after ||= to;
      if (isUndoing && from === step.after)
        queueMicrotask(() => those('after').forEach((model) => void model.undo()));
      if (isRedoing && to === step.after)
        queueMicrotask(() => those('before').forEach((model) => void model.redo()));
    });
  }
}
