import type { Sketch } from '../sketch/sketch.ts';
import { listEntries, scanSketches } from './catalogue.ts';
import { transact } from './database.ts';
import { hashesOf, putFiles } from './files.ts';
import { contentOf, newId, putEntry } from './records.ts';
import { putVersionRecord, type Version } from './versions.ts';

export interface Addition {
  sketch: Sketch;
  /** Kept unless the library already uses it. */
  id?: string;
  created?: number;
  edited?: number;
  thumbnail?: Blob;
  versions?: (Omit<Version, 'id'> & { sketch?: unknown })[];
}

export interface Added {
  id: string;
  /** False where the library already held an equal sketch; `id` is then that one's. */
  isNew: boolean;
}

/** Adds batches of sketches, one transaction each. It overwrites nothing and skips what the library held at first. */
export async function beginAdding(): Promise<(batch: Addition[]) => Promise<Added[]>> {
  const listings = await listEntries();
  const taken = new Set(listings.map(({ id }) => id));
  const idByContent = new Map<string, string>();
  let unread = listings;

  return async (batch) => {
    // Equal sketches have equal titles, so no others need reading.
    const titles = new Set(batch.map(({ sketch }) => sketch.title));
    const namesakes = unread.filter(({ title }) => titles.has(title)).map(({ id }) => id);
    unread = unread.filter(({ title }) => !titles.has(title));
    for await (const [id, sketch] of scanSketches(namesakes)) {
      if (sketch) idByContent.set(contentOf(sketch), id);
    }

    const results = batch.map((addition): Added => {
      const known = idByContent.size > 0 ? idByContent.get(contentOf(addition.sketch)) : undefined;
      if (known !== undefined) return { id: known, isNew: false };
      const id = addition.id === undefined || taken.has(addition.id) ? newId() : addition.id;
      taken.add(id);
      return { id, isNew: true };
    });
    await transact('readwrite', (store) => {
      results.forEach(({ id, isNew }, index) => isNew && putAddition(store, id, batch[index]!));
      // A sketch that the library already holds may have come as a link, without its files.
      return putFiles(
        store,
        batch.flatMap(({ sketch }) => hashesOf(sketch)),
      );
    });
    return results;
  };
}

function putAddition(store: IDBObjectStore, id: string, addition: Addition): void {
  const { sketch, edited = Date.now(), created = edited, thumbnail, versions = [] } = addition;
  const versioned = versions.reduce((newest, { time }) => Math.max(newest, time), created - 1);
  putEntry(store, sketch, { id, revision: newId(), created, edited, versioned });
  if (thumbnail) store.put(thumbnail, ['thumbnail', id]);
  for (const version of versions) putVersionRecord(store, { ...version, id }, version.sketch);
}

/** Adds one sketch, also where an equal one is there. */
export const addEntry = (addition: Addition): Promise<void> =>
  transact('readwrite', (store) => {
    putAddition(store, newId(), addition);
    return putFiles(store, hashesOf(addition.sketch));
  });
