import { describeFailure } from '../../library/database.ts';
import { Draft, type DraftListener, type SaveStatus } from '../../library/draft.ts';
import { readThumbnail } from '../../library/entries.ts';
import { beginOpening, type Opening } from '../../library/openings.ts';
import { contentOf } from '../../library/records.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { showAddress } from '../share/address.ts';
import { locateAddress, locateDefault, locateEntry, locatePreset, type Found } from './locate.ts';
import { notices } from './notices.svelte.ts';
import { STARTER } from './starter.ts';
import { Thumbnailer } from './thumbnailer.ts';
import { unsaved } from './unsaved.svelte.ts';

/** A sketch that is replaced sooner than this had no fair chance to reach its first frame. */
const FAIR_CHANCE_MS = 3000;

/** Which sketch is on screen, and how it stands to the library and the address bar. */
class Workspace {
  /** Undefined until started. */
  sketch = $state.raw<Sketch>();
  /** The sketch as it was opened. */
  opened = $state.raw<Sketch>();
  /** The preset that the sketch came from. */
  preset = $state<string>();
  /** The last opening of this sketch never reached its first frame, so it waits for Run. */
  held = $state(false);
  /** Its id in the library, once it has one. */
  entry = $state<string>();
  status = $state<SaveStatus>('loose');
  thumbnailSource: (() => Promise<Blob>) | undefined;

  #draft: Draft | undefined;
  #edited = false;
  /** Set until the first frame. */
  #opening: (Opening & { since: number }) | undefined;
  #latestRequest = 0;
  #listeners: ((sketch: Sketch) => void)[] = [];
  readonly #thumbnailer = new Thumbnailer(() => (this.#opening ? undefined : this.thumbnailSource?.()));

  async start(): Promise<void> {
    unsaved.start(this.#onDraft);
    addEventListener('popstate', () => void this.#followHistory());
    addEventListener('focus', () => void this.#followOtherTabs());
    for (const locate of [locateAddress, locateDefault, (): Found => ({ sketch: STARTER })]) {
      if (!this.#draft) await this.#open(locate);
    }
  }

  /** Called as another sketch replaces this one, and for the first. Returns the function that stops it. */
  onOpen(listener: (sketch: Sketch) => void): () => void {
    this.#listeners.push(listener);
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** With `keep: false`, as when a control moves, a preset or link does not become a library entry. */
  edit(sketch: Sketch, { keep = true } = {}): void {
    const draft = this.#draft;
    if (!draft || sketch === draft.sketch) return;
    if (keep || draft.status !== 'loose') draft.change(sketch);
    else draft.sketch = sketch;
    this.#edited = true;
    this.sketch = sketch;
    this.#showAddress();
  }

  /** Saves now, and keeps a version. */
  async save(): Promise<void> {
    const draft = this.#draft;
    await draft?.keepVersion();
    if (draft?.failure) notices.fail(`Not saved. ${draft.failure}`);
    else if (draft) notices.tell('Kept as a version.');
  }

  /** Brings the library up to date with the screen, thumbnail included. */
  async flush(): Promise<void> {
    await unsaved.flush();
    await this.#thumbnailer.flush();
  }

  /** Opens an earlier version of an entry. What it replaces becomes a version in turn. */
  restore(id: string, sketch: Sketch): Promise<boolean> {
    return this.#open(async () => {
      const found = id === this.entry ? this.#draft : await locateEntry(id);
      if (found?.id === undefined) return { sketch };
      const draft = this.#draftOf(found);
      await draft.checkpoint();
      if (draft.failure)
        throw new Error(`Not restored, since the present text is not saved. ${draft.failure}`);
      draft.change(sketch);
      return draft;
    });
  }

  /** Stops saving a deleted entry, which stays on screen if it is open. Returns the function that resumes. */
  release(id: string): () => void {
    const draft = id === this.entry ? this.#draft : unsaved.find(id);
    draft?.release();
    return () => {
      if (draft?.status === 'loose') draft.change(draft.sketch);
    };
  }

  create(): void {
    this.openSketch(STARTER);
  }

  openSketch(sketch: Sketch): void {
    this.#latestRequest++;
    this.#show({ sketch });
  }

  /** This and the other ways to open report their own failures, and resolve to whether they opened. */
  openPreset(name: string): Promise<boolean> {
    return this.#open(() => locatePreset(name));
  }

  openEntry(id: string): Promise<boolean> {
    return this.#open(async () => {
      const found = await locateEntry(id);
      if (!found) throw new Error('That sketch is no longer in the library.');
      return found;
    });
  }

  openText(text: string): Promise<boolean> {
    return this.#open(async () => (await import('./locate-input.ts')).locateText(text));
  }

  openFiles(files: Iterable<File>): Promise<boolean> {
    // A FileList empties when its input is reset or its drop ends.
    const list = [...files];
    return this.#open(async () => (await import('./locate-input.ts')).locateFiles(list));
  }

  markDrawn(): void {
    this.#opening?.finish();
    this.#opening = undefined;
    this.held = false;
    const id = this.entry;
    if (id === undefined) return;
    void readThumbnail(id).then((picture) => {
      if (!picture && id === this.entry) this.#thumbnailer.request(id);
    });
  }

  /** Of two requests under way, the later wins. */
  async #open(locate: () => Found | undefined | Promise<Found | undefined>): Promise<boolean> {
    const request = ++this.#latestRequest;
    try {
      const found = await locate();
      if (!found || request !== this.#latestRequest) return false;
      this.#show(found);
      return true;
    } catch (error) {
      notices.fail(describeFailure(error));
      return false;
    }
  }

  #draftOf(found: Found): Draft {
    return found instanceof Draft ? found : new Draft(found, this.#onDraft);
  }

  #show(found: Found): void {
    this.#leave();
    const draft = this.#draftOf(found);
    this.#draft = draft;
    this.#edited = false;
    this.opened = draft.sketch;
    this.#opening = { ...beginOpening(draft.sketch), since: performance.now() };
    this.held = this.#opening.failedBefore;
    this.preset = 'preset' in found ? found.preset : undefined;
    this.#mirror(draft);
    if (draft.unsaved) this.#thumbnailer.request(draft.id);
    for (const listener of this.#listeners) listener(draft.sketch);
    this.#showAddress();
  }

  #leave(): void {
    const draft = this.#draft;
    if (!draft) return;
    void draft.flush();
    void this.#thumbnailer.flush();
    const opening = this.#opening;
    if (opening && !this.held && performance.now() - opening.since < FAIR_CHANCE_MS) opening.finish();
    if (this.#edited && draft.status === 'loose' && draft.revisions.length === 0) {
      notices.tell(`Your changes to “${draft.sketch.title}” are not in the library.`, {
        label: 'Keep them',
        run: () => draft.change(draft.sketch),
      });
    }
  }

  readonly #onDraft: DraftListener = (draft, event) => {
    unsaved.track(draft);
    if (event === 'forked') {
      notices.fail(`Another tab changed this sketch. Both are kept: yours is now “${draft.sketch.title}”.`);
    }
    if (draft !== this.#draft) return;
    const { entry } = this;
    this.#mirror(draft);
    if (this.entry !== entry) this.#showAddress();
    if (draft.status === 'saving') this.#thumbnailer.request(draft.id);
  };

  #mirror({ sketch, status, id }: Draft): void {
    this.sketch = sketch;
    this.status = status;
    this.entry = status === 'loose' ? undefined : id;
  }

  #showAddress(): void {
    const { sketch, entry } = this;
    if (!sketch) return;
    const preset = this.#edited ? undefined : this.preset;
    showAddress({ sketch, preset, state: entry === undefined ? null : { entry } });
  }

  /** Back, Forward, or a link pasted into the address bar. */
  async #followHistory(): Promise<void> {
    const request = this.#latestRequest + 1;
    const opened = await this.#open(async () => {
      const found = await locateAddress();
      if (!found || !this.sketch) return found;
      const samePlace = found.id === undefined || found.id === this.entry;
      return samePlace && contentOf(found.sketch) === contentOf(this.sketch) ? undefined : found;
    });
    if (!opened && request === this.#latestRequest) this.#showAddress();
  }

  /** With nothing unsaved here, takes up what another tab wrote, so that the two need not part. */
  async #followOtherTabs(): Promise<void> {
    const draft = this.#draft;
    const newer = await draft?.findNewer();
    if (!newer || draft !== this.#draft) return;
    this.#show(newer);
    notices.tell('Updated with the changes from another tab.');
  }
}

export const workspace = new Workspace();
