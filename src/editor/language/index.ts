import './widgets.css';
import { Emitter } from 'monaco-editor/editor';
import type { EditorContext } from '../model/context.ts';
import { workspace } from '../../workspace/workspace.ts';
import { provideColours } from './colours.ts';
import { provideCompletion } from './completion.ts';
import { Documents, LONG_PAUSE_MS } from './documents.ts';
import { provideFormatting } from './formatting.ts';
import { provideHelp } from './help.ts';
import { provideNavigation } from './navigation.ts';
import { provideRename } from './rename.ts';
import { showWarnings } from './warnings.ts';
import { rememberBodies, isLong, analyse } from '../../language/index.ts';

/** Calls `work` now, and in the first long pause after each change to the sketch. */
function inPauses(documents: Documents, work: () => void): void {
  let isDue = false;
  async function changed(): Promise<void> {
    if (isDue) return;
    isDue = true;
    await documents.pause(LONG_PAUSE_MS);
    isDue = false;
    work();
  }
  workspace.on('change', () => {
    documents.noteEdit();
    void changed();
  });
  void changed();
}

/** Keeps completion and hover quick in code so long that only the worker reads all of it. */
async function findBodies({ sketch }: Documents): Promise<void> {
  if (!sketch || !isLong(sketch)) return;
  for (const [name, bodies] of (await analyse('bodies', sketch)) ?? []) rememberBodies(sketch, name, bodies);
}

export function addLanguage(context: EditorContext): void {
  const documents = new Documents(context);
  const recolour = new Emitter<void>();
  provideCompletion(documents);
  provideHelp(documents);
  provideNavigation(documents);
  provideRename(documents);
  provideFormatting(context.view, documents);
  provideColours(documents, recolour.event);
  inPauses(documents, () => void Promise.all([findBodies(documents), showWarnings(context)]));
  // A tab's colours depend on Common, which may have changed while it was hidden.
  context.view.onDidChangeModel(() => recolour.fire());
}
