import type { CodeEditor } from '../../editor/code-editor.ts';
import type { Diagnostic } from '../../sketch/diagnostic.ts';
import { findTab, withSource, type Tab, type TabName } from '../../sketch/sketch.ts';
import { playback } from './playback.svelte.ts';
import { settings } from './settings.svelte.ts';
import { workspace } from './workspace.svelte.ts';

class Editing {
  /** Missing until Monaco has loaded. */
  editor = $state.raw<CodeEditor>();
  chosenTab = $state<TabName>('Image');
  /** As of the last pause in typing. */
  warnings = $state.raw<Diagnostic[]>([]);

  get tab(): Tab | undefined {
    const { sketch } = workspace;
    return sketch && (findTab(sketch, this.chosenTab) ?? findTab(sketch, 'Image'));
  }

  /** Whether the code has changed since the engine last saw it. */
  get uncompiled(): boolean {
    return playback.sketch?.tabs !== workspace.sketch?.tabs;
  }

  /** The engine hears of a key first: everything else can happen while it compiles. */
  type(tab: TabName, source: string): void {
    if (!workspace.sketch) return;
    const sketch = withSource(workspace.sketch, tab, source);
    if (settings.compileOnEdit) playback.update(sketch);
    workspace.edit(sketch);
  }

  /** Runs the code as it stands, whatever was keeping it back. */
  run(): void {
    const { sketch } = workspace;
    if (!sketch) return;
    if (playback.sketch) playback.update(sketch);
    else playback.open(sketch);
    playback.resume();
  }

  goTo(diagnostic: Pick<Diagnostic, 'tab' | 'line' | 'column'>): void {
    this.chosenTab = diagnostic.tab;
    this.editor?.goTo(diagnostic);
  }
}

export const editing = new Editing();
