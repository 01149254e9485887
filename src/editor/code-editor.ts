import './features.ts';
import './editor.css';
import { editor, type Range } from 'monaco-editor/editor';
import type { Report } from '../player/types.ts';
import type { Diagnostic } from '../sketch/diagnostic.ts';
import { isFromPackage } from '../sketch/paths.ts';
import { findTab, withSource, type TabName } from '../sketch/sketch.ts';
import { workspace } from '../workspace/workspace.ts';
import { holdCaret } from './model/hold-caret.ts';
import { Excerpt, type Lines } from './excerpt.ts';
import { addInspectActions } from './inspect/actions.ts';
import { InspectedCode } from './inspect/inspected-code.ts';
import { addLanguage } from './language/index.ts';
import type { EditorApp, EditorContext } from './model/context.ts';
import { TabModel } from './model/tab-model.ts';
import { UndoSteps } from './model/undo-steps.ts';
import { addNumberEditing } from './numbers/index.ts';
import { EMBEDDED, GUTTERS, OPTIONS } from './options.ts';
import { watchPastes } from './paste.ts';
import { addProblemActions } from './problems.ts';
import { defineThemes, setTheme } from './themes.ts';
import { addWayOut } from './way-out.ts';

const NARROW_PX = 480;
/** Wrapping is worked out for the whole text at each new width, so longer code would make the divider lag. */
const MOST_WRAPPED = 200_000;
const LINE_SPACING = 20 / 13;
/** Monaco has these as commands alone. */
const UNLISTED_ACTIONS = [
  { id: 'editor.action.revealDefinition', label: 'Go to Definition' },
  { id: 'editor.action.goToReferences', label: 'Find All Uses' },
];
const FEATURES = [
  watchPastes,
  addLanguage,
  addNumberEditing,
  addProblemActions,
  addInspectActions,
  addWayOut,
];

interface Appearance {
  isDark: boolean;
  fontSize: number;
  wordWrap: 'auto' | 'on' | 'off';
}

const isLong = (tab?: TabModel): boolean => !!tab && tab.model.getValueLength() > MOST_WRAPPED;

/** Monaco, showing the workspace's chosen tab. */
export class CodeEditor {
  readonly inspected: InspectedCode;
  /** For features that load later. */
  readonly context: EditorContext;
  readonly #view: editor.IStandaloneCodeEditor;
  readonly #steps: UndoSteps;
  readonly #tabs = new Map<TabName, TabModel>();
  #shown: TabModel | undefined;
  #wordWrap: Appearance['wordWrap'] = 'auto';
  #wasLong = false;
  #hasVim = false;
  #excerpt: Excerpt | undefined;

  constructor(element: HTMLElement, app: EditorApp) {
    defineThemes();
    // Monaco's context menu opens beside the editor's element, and gets the theme's colours only through this class.
    element.classList.add('monaco-component');
    const view = editor.create(element, { ...OPTIONS, fontFamily: getComputedStyle(element).fontFamily });
    [this.#view, this.#steps] = [view, new UndoSteps(view)];
    view.onDidLayoutChange(() => this.#fit());
    view.onDidChangeModelContent(() => this.#wasLong !== isLong(this.#shown) && this.#fit());
    editor.registerCommand('undo', () => workspace.undo());
    editor.registerCommand('redo', () => workspace.redo());
    workspace.on('restore', () => this.#showRestored());
    workspace.on('open', ({ isSameEntry }) => {
      if (!isSameEntry) for (const name of this.#tabs.keys()) this.#remove(name);
      this.show();
    });
    const context: EditorContext = {
      view,
      app,
      steps: this.#steps,
      modelOf: (name) => this.#open(name)?.model,
      tabOf: (model) => [...this.#tabs].find(([, tab]) => tab.model === model)?.[0],
    };
    this.context = context;
    this.inspected = new InspectedCode(context);
    for (const add of FEATURES) add(context);
  }

  get hasFocus(): boolean {
    return this.#view.hasTextFocus();
  }

  /** Brings the text and the tab on screen in line with the workspace. Returns what changed in that tab. */
  show(): Range[] {
    const { sketch, tab: chosen } = workspace;
    if (!sketch || !chosen) return [];
    for (const name of this.#tabs.keys()) if (!findTab(sketch, name)) this.#remove(name);
    const changes = sketch.tabs.map(({ name, source }) => this.#tabs.get(name)?.follow(source) ?? []);
    this.#switchTo(chosen.name);
    return changes[sketch.tabs.indexOf(chosen)];
  }

  mark({ sketch, diagnostics }: Report): void {
    for (const { name, source } of sketch.tabs) {
      const own = diagnostics.filter(({ tab }) => tab === name);
      (own.length ? this.#open(name) : this.#tabs.get(name))?.mark(source, own);
    }
  }

  /** Goes to a place in the chosen tab. */
  goTo({ line, column }: Pick<Diagnostic, 'line' | 'column'>): void {
    this.show();
    const position = { lineNumber: line, column };
    this.#view.setPosition(position);
    this.#view.revealPositionInCenterIfOutsideViewport(position);
    this.focus();
  }

  restyle({ isDark, fontSize, wordWrap }: Appearance): void {
    setTheme(isDark);
    this.#view.updateOptions({ fontSize, lineHeight: Math.round(fontSize * LINE_SPACING) });
    this.#wordWrap = wordWrap;
    this.#fit();
  }

  /** Suits the editor to a small frame in another page. With `lines`, it shows only those of the chosen tab. */
  embed(lines?: Lines): void {
    this.show();
    if (!lines) return this.#view.updateOptions(EMBEDDED);
    (this.#excerpt ??= new Excerpt(this.#view)).choose(lines);
  }

  focus(): void {
    this.#view.focus();
  }

  onFocusChange(listener: () => void): void {
    this.#view.onDidFocusEditorText(listener);
    this.#view.onDidBlurEditorText(listener);
  }

  /** Runs one of Monaco's commands as its key would, so that brackets close and suggestions come. */
  press(command: string, payload?: unknown): void {
    this.#view.trigger('keyboard', command, payload);
  }

  /** Follows the caret as an on-screen keyboard takes the editor's room. Returns the function that ends this. */
  keepCaretInView(): () => void {
    const reveal = (): void => this.#view.revealPosition(this.#view.getPosition()!);
    const watch = this.#view.onDidLayoutChange(reveal);
    return () => watch.dispose();
  }

  /** Gives the editor Vim's keys until the signal aborts. */
  async useVim(bar: HTMLElement, signal: AbortSignal): Promise<void> {
    const { addVim } = await import('./vim.ts');
    if (signal.aborted) return;
    const remove = addVim(this.#view, this.#steps, bar);
    this.#hasVim = true;
    signal.addEventListener('abort', () => {
      this.#hasVim = false;
      remove();
    });
  }

  /** Monaco's own commands, for the palette. */
  actions(): { label: string; run: () => void }[] {
    return [...this.#view.getSupportedActions(), ...UNLISTED_ACTIONS].map(({ id, label }) => ({
      label,
      run: () => {
        this.focus();
        this.#view.trigger('palette', id, undefined);
      },
    }));
  }

  /** Puts the caret at the nearest change of an undo. Formatting changes all the text, and so moves no caret. */
  #showRestored(): void {
    const view = this.#view;
    const putBack = holdCaret(view);
    const changes = this.show();
    const line = view.getPosition()!.lineNumber;
    const distance = ({ endLineNumber }: Range): number => Math.abs(endLineNumber - line);
    const [nearest] = changes.toSorted((a, b) => distance(a) - distance(b));
    if (!nearest || (nearest.endLineNumber - nearest.startLineNumber > 2 && putBack())) return;
    view.setPosition(this.#hasVim ? nearest.getStartPosition() : nearest.getEndPosition());
    view.revealPositionInCenterIfOutsideViewport(view.getPosition()!);
  }

  #fit(): void {
    const isNarrow = this.#view.getLayoutInfo().width < NARROW_PX;
    this.#wasLong = isLong(this.#shown);
    const automatic = isNarrow || !this.#wasLong ? 'on' : 'off';
    const wordWrap = this.#wordWrap === 'auto' ? automatic : this.#wordWrap;
    this.#view.updateOptions({ ...GUTTERS[isNarrow ? 'narrow' : 'wide'], wordWrap });
  }

  #switchTo(name: TabName): void {
    const tab = this.#open(name)!;
    if (tab === this.#shown) return;
    const hadFocus = this.hasFocus;
    if (this.#shown) this.#shown.viewState = this.#view.saveViewState();
    this.#shown = tab;
    // Wrapping goes off before long code comes in, so that it is never laid out wrapped.
    if (isLong(tab)) this.#fit();
    this.#view.setModel(tab.model);
    this.#view.updateOptions({ readOnly: isFromPackage(name) });
    this.#fit();
    this.#view.restoreViewState(tab.viewState);
    if (hadFocus) this.focus();
  }

  /** A sketch may have hundreds of files, of which few are ever shown. */
  #open(name: TabName): TabModel | undefined {
    const tab = workspace.sketch && findTab(workspace.sketch, name);
    return this.#tabs.get(name) ?? (tab && this.#add(name, tab.source));
  }

  #add(name: TabName, source: string): TabModel {
    const tab = new TabModel(name, source, (text, changes) => {
      // The list of references has an editor of its own, which does not know what is read-only.
      if (isFromPackage(name)) return queueMicrotask(() => this.show());
      this.#steps.note(changes, workspace.sketch!);
      const { gesture } = this.#steps;
      workspace.apply({ kind: 'code', gesture, change: (sketch) => withSource(sketch, name, text) });
    });
    this.#tabs.set(name, tab);
    return tab;
  }

  #remove(name: TabName): void {
    const { model } = this.#tabs.get(name)!;
    this.#tabs.delete(name);
    // The editor keeps the focus only if the next model is in place before this one goes.
    setTimeout(() => model.dispose());
  }
}
