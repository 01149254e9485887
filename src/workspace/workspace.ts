import { Emitter } from '../base/emitter.ts';
import { Autosave, type AutosaveListener, type SaveStatus } from '../library/autosave.ts';
import { describeFailure } from '../library/database.ts';
import { findTab, type Camera, type Sketch, type Tab, type TabName } from '../sketch/sketch.ts';
import { channelEntries } from '../sketch/tabs.ts';
import { RULES, withChanges, type Edit, type EditKind } from './edit.ts';
import { History, type Direction } from './history.ts';
import type { Found } from './locate.ts';
import { notices } from './notices.ts';
import { unsaved } from './unsaved.ts';

interface Events {
  /** The sketch on screen is about to give way to another. */
  leave: undefined;
  /** Also for another version of the same entry, which undo can take back. */
  open: { sketch: Sketch; isSameEntry: boolean };
  /** The picture should show this edit of the running sketch. */
  run: Sketch;
  /** The sketch, or where it is stored, has changed. */
  change: { isEdit: boolean };
  /** Undo or redo has changed the text of the chosen tab. */
  restore: undefined;
}

/** The open sketch: its edits and their undo, what of it is running, and how it stands to the library. */
export class Workspace extends Emitter<Events> {
  /** Undefined until started. */
  sketch: Sketch | undefined;
  /** The sketch as it was opened. */
  opened: Sketch | undefined;
  /** The same, but another version of the same entry does not replace it. Unknown after a reload of moved controls. */
  original: Sketch | undefined;
  /** What it was before the edit that added it to the library. */
  lastLoose: Sketch | undefined;
  /** The sketch as the picture shows it. Whoever starts the picture sets it; it is undefined while that waits for Run. */
  running: Sketch | undefined;
  chosenTab: TabName = 'Image';
  /** The preset that the sketch came from. */
  preset: string | undefined;
  /** Its id in the library, once it has one. */
  entry: string | undefined;
  status: SaveStatus = 'loose';
  autosave: Autosave | undefined;
  /** Since it was opened; a reload does not count as opening. */
  isEdited = false;
  compilesAsYouType = true;
  /** Without one, as in an embed, no edit is stored. */
  hasLibrary = true;

  #history = new History();
  #gesture = {};
  #latestRequest = 0;

  get tab(): Tab | undefined {
    return this.sketch && (findTab(this.sketch, this.chosenTab) ?? findTab(this.sketch, 'Image'));
  }

  /** Whether some code has changed since the picture last got it. */
  get hasWaitingCode(): boolean {
    const { sketch, running } = this;
    return !running || sketch!.tabs.some(({ name, source }) => findTab(running, name)?.source !== source);
  }

  /** The only way to change the open sketch. */
  apply({ kind, change, gesture = this.#gesture }: Edit): void {
    const before = this.sketch;
    const after = before && change(before);
    if (!before || !after || after === before) return;
    if (RULES[kind].isUndoable) this.#history.record(kind, gesture, before);
    this.#become(after, kind);
  }

  /** Takes over the first framing of the picture. That is no edit, so it is saved only with the next one. */
  keepFraming(camera: Camera): void {
    const { sketch, running, autosave } = this;
    if (!sketch || !running || !autosave) return;
    this.sketch = autosave.sketch = { ...sketch, camera };
    this.running = running === sketch ? this.sketch : { ...running, camera };
  }

  /** Makes the next edit a new undo step. */
  endGesture(): void {
    this.#gesture = {};
  }

  undo(): void {
    this.#move('undo');
  }

  redo(): void {
    this.#move('redo');
  }

  /** Brings the picture up to date, also with the code that is waiting. */
  compile(sketch = this.sketch): void {
    if (sketch && this.running && sketch !== this.running) this.emit('run', (this.running = sketch));
  }

  /** Saves now, and keeps a version. */
  async save(): Promise<void> {
    const { autosave } = this;
    await autosave?.keepVersion();
    if (autosave?.failure) notices.fail(`Not saved. ${autosave.failure}`);
    else if (autosave) notices.tell('Kept as a version.');
  }

  /** Reports its own failure, and resolves to whether it opened. Of two requests under way, the later wins. */
  async open(locate: () => Found | undefined | Promise<Found | undefined>): Promise<boolean> {
    const request = ++this.#latestRequest;
    try {
      const found = await locate();
      if (!found || request !== this.#latestRequest) return false;
      this.show(found);
      return true;
    } catch (error) {
      notices.fail(describeFailure(error));
      return false;
    }
  }

  show(found: Found): void {
    const { sketch: before, entry } = this;
    this.#leave();
    const { sketch } = this.replaceAutosave(found);
    const isSameEntry = entry !== undefined && entry === this.entry;
    if (isSameEntry) this.#history.record('replacement', {}, before!);
    else
      [this.#history, this.chosenTab, this.original] = [
        new History(),
        'Image',
        this.isEdited ? undefined : sketch,
      ];
    this.opened = sketch;
    this.emit('open', { sketch, isSameEntry });
  }

  /** By itself, this is for the same text: neither the editor nor the picture starts over. */
  replaceAutosave(found: Found): Autosave {
    const autosave = (this.autosave =
      found instanceof Autosave ? found : new Autosave(found, this.onAutosave));
    this.isEdited = 'isEdited' in found && !!found.isEdited;
    this.preset = 'preset' in found ? found.preset : undefined;
    this.#mirror(autosave);
    this.emit('change', { isEdit: false });
    return autosave;
  }

  readonly onAutosave: AutosaveListener = (autosave, event) => {
    unsaved.track(autosave);
    if (event === 'forked') {
      notices.fail(
        `Another browser tab changed this sketch. Both are kept: yours is now “${autosave.sketch.title}”.`,
      );
    }
    if (autosave !== this.autosave) return;
    const { entry } = this;
    this.#mirror(autosave);
    if (this.entry !== entry) this.emit('change', { isEdit: true });
  };

  #become(sketch: Sketch, kind: EditKind): void {
    const [before, autosave, { addsToLibrary, runs }] = [this.sketch!, this.autosave!, RULES[kind]];
    // The picture hears of it first, since everything else can happen while it compiles.
    if (this.compilesAsYouType || runs === 'everything') this.compile(sketch);
    else if (runs === 'itself' && this.running) this.compile(withChanges(this.running, before, sketch));
    const isAdded = autosave.status === 'loose' && addsToLibrary && this.hasLibrary;
    // A preset can be opened again, but a link or a file may not be at hand tomorrow.
    if (isAdded && !this.preset) autosave.keepEarlier(this.original ?? before);
    if (isAdded) this.lastLoose = before;
    if (isAdded || autosave.status !== 'loose') autosave.change(sketch);
    else autosave.sketch = sketch;
    this.isEdited = true;
    this.sketch = sketch;
    this.emit('change', { isEdit: true });
  }

  #move(direction: Direction): void {
    const before = this.sketch;
    const step = before && this.#history.move(direction, before);
    if (!step) return;
    const differs = (part: (tab: Tab) => string): TabName[] =>
      step.sketch.tabs.flatMap((tab) => {
        const old = findTab(before, tab.name);
        return old && part(old) === part(tab) ? [] : tab.name;
      });
    const rewritten = differs(({ source }) => source);
    const changed = [...rewritten, ...differs((tab) => JSON.stringify(channelEntries(tab)))];
    if (changed.length && !changed.includes(this.chosenTab))
      this.chosenTab = changed.find((name) => !findTab(before, name)) ?? changed[0];
    this.#become(step.sketch, step.kind);
    if (rewritten.includes(this.chosenTab)) this.emit('restore', undefined);
  }

  #leave(): void {
    const { autosave } = this;
    if (!autosave) return;
    void autosave.flush();
    this.emit('leave', undefined);
    if (this.isEdited && autosave.status === 'loose') {
      notices.tell(`Your changes to “${autosave.sketch.title}” are not in the library.`, {
        label: 'Keep them',
        run: () => autosave.change(autosave.sketch),
      });
    }
  }

  #mirror({ sketch, status, id }: Autosave): void {
    this.sketch = sketch;
    this.status = status;
    this.entry = status === 'loose' ? undefined : id;
  }
}

export const workspace = new Workspace();
