import { addEntry } from '../../library/additions.ts';
import { writeBackup } from '../../library/backup.ts';
import { deleteEntry, listEntries, type Listing } from '../../library/catalogue.ts';
import { describeFailure, followChanges } from '../../library/database.ts';
import { readEntry, readThumbnail, writeEntry, type Entry } from '../../library/entries.ts';
import { copyOf, newId } from '../../library/records.ts';
import { download } from '../kit/download.ts';
import { notices } from '../state/notices.svelte.ts';
import { flushThumbnail } from '../state/thumbnail.ts';
import { unsaved } from '../state/unsaved.svelte.ts';
import { workspace } from '../state/workspace.svelte.ts';
import { restore } from './restore.ts';

/** Another tab saves several times a second while somebody types in it. */
const REFRESH_MS = 1000;

async function existingEntry(id: string): Promise<Entry> {
  const entry = await readEntry(id);
  if (!entry) throw new Error('It is no longer in the library.');
  return entry;
}

/** A deleted entry stays on screen if it is open. Returns the function that resumes saving it. */
function stopSaving(id: string): () => void {
  const draft = id === workspace.entry ? workspace.draft : unsaved.find(id);
  draft?.release();
  return () => {
    if (draft?.status === 'loose') draft.change(draft.sketch);
  };
}

const tellIfFailed = (failure?: string): void => void (failure && notices.fail(failure));

const backupName = (): string => `marchpane-library-${new Date().toISOString().slice(0, 10)}.jsonl`;

/** What the Library dialog lists and does. Every action reports its own failure. */
class Shelf {
  /** Undefined until first read. */
  listings = $state.raw<Listing[]>();
  failure = $state<string>();
  /** Oldest first. They can be undone for as long as the page is open. */
  deletions = $state.raw<{ title: string; undo: () => Promise<void> }[]>([]);

  /** Lists the library, with what is on screen, and again as other tabs change it. Returns the function that stops. */
  follow(): () => void {
    void this.#refresh();
    void unsaved
      .flush()
      .then(flushThumbnail)
      .then(() => this.#refresh());
    let timer: ReturnType<typeof setTimeout> | undefined;
    const refresh = (): void => {
      timer = undefined;
      void this.#refresh();
    };
    // A hidden tab gets no animation frame, and so reads nothing until it is seen.
    followChanges(() => (timer ??= setTimeout(() => requestAnimationFrame(refresh), REFRESH_MS)));
    return () => followChanges();
  }

  async #refresh(): Promise<void> {
    try {
      this.listings = await listEntries();
      this.failure = undefined;
    } catch (error) {
      this.failure = describeFailure(error);
    }
  }

  rename(id: string, title: string): Promise<void> {
    return this.#act('rename the sketch', async () => {
      if (id === workspace.entry) return workspace.edit({ ...workspace.sketch!, title });
      const draft = unsaved.find(id);
      if (draft) return draft.change({ ...draft.sketch, title });
      const { sketch, revision } = await existingEntry(id);
      const renamed = { id, revision: newId(), sketch: { ...sketch, title } };
      if (!(await writeEntry(renamed, { replaces: [revision] })))
        throw new Error('Another browser tab is changing it.');
    });
  }

  duplicate(id: string): Promise<void> {
    return this.#act('duplicate the sketch', async () => {
      const { sketch } = unsaved.find(id) ?? (await existingEntry(id));
      tellIfFailed(await addEntry({ sketch: copyOf(sketch), thumbnail: await readThumbnail(id) }));
    });
  }

  remove({ id, title }: Listing): Promise<void> {
    return this.#act('delete the sketch', async () => {
      const putBack = await deleteEntry(id);
      const resume = stopSaving(id);
      this.deletions = [...this.deletions, { title, undo: () => putBack().then(tellIfFailed).then(resume) }];
    });
  }

  undoDeletion(): Promise<void> {
    return this.#act('undo the deletion', async () => {
      const last = this.deletions.at(-1);
      await last?.undo();
      this.deletions = this.deletions.filter((deletion) => deletion !== last);
    });
  }

  backUp(): Promise<void> {
    return this.#act('back up the library', async () => {
      download(await writeBackup(unsaved.failing.map(({ sketch }) => sketch)), backupName());
    });
  }

  async restore(file: File): Promise<void> {
    await restore(file);
    await this.#refresh();
  }

  async #act(what: string, action: () => Promise<void>): Promise<void> {
    try {
      await unsaved.flush();
      await action();
      await unsaved.flush();
    } catch (error) {
      notices.fail(`Could not ${what}. ${describeFailure(error)}`);
    }
    await this.#refresh();
  }
}

export const shelf = new Shelf();
