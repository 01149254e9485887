// The library as a whole: listing, scanning and deleting.
import { promisifyRequest } from 'idb-keyval';
import type { Sketch } from '../sketch/sketch.ts';
import { keysUnder, read, readRecord, transact, type RecordKind } from './database.ts';
import { freeUnusedFiles, holdFile, loadFile, storeFiles, usedHashes } from './files.ts';
import { decodeIfSound, parseSummary, type Summary } from './records.ts';
import { batchesOf } from './sequences.ts';

const BATCH = 100;
const KINDS: RecordKind[] = ['summary', 'sketch', 'thumbnail', 'version', 'use'];

export type Listing = Pick<Summary, 'id' | 'title' | 'author' | 'created' | 'edited'>;

/** One unreadable value aborts its whole transaction, so after a failure each is read alone. */
export async function readRecords(keys: IDBValidKey[]): Promise<unknown[]> {
  try {
    return await transact('readonly', (store) => Promise.all(keys.map((key) => read(store, key))));
  } catch {
    return Promise.all(keys.map((key) => readRecord(key).catch(() => undefined)));
  }
}

/** Reads in batches, so that the page stays responsive. A damaged sketch comes as undefined. */
export async function* scanSketches(ids: string[]): AsyncGenerator<[string, Sketch | undefined]> {
  for await (const batch of batchesOf(ids, BATCH)) {
    const records = await readRecords(batch.map((id) => ['sketch', id]));
    for (const [index, id] of batch.entries()) yield [id, decodeIfSound(records[index])];
  }
}

/** Last edited first. An entry whose summary is damaged is listed from its sketch. */
export async function listEntries(): Promise<Listing[]> {
  const [keys, records] = await transact('readonly', (store) =>
    Promise.all([
      promisifyRequest(store.getAllKeys(keysUnder('sketch'))),
      promisifyRequest<unknown[]>(store.getAll(keysUnder('summary'))),
    ]),
  );
  const listings: Listing[] = records.flatMap((record) => parseSummary(record) ?? []);
  const listed = new Set(listings.map(({ id }) => id));
  const unlisted = (keys as [string, string][]).map(([, id]) => id).filter((id) => !listed.has(id));
  for await (const [id, sketch] of scanSketches(unlisted)) {
    listings.push({ id, title: sketch?.title ?? 'Damaged sketch', created: 0, edited: 0 });
  }
  return listings.sort((a, b) => b.edited - a.edited);
}

/** A blob that comes from the database may die with its record. */
async function holdCopy(hash: string): Promise<void> {
  const blob = await loadFile(hash);
  const bytes = await blob?.arrayBuffer().catch(() => undefined);
  if (blob && bytes) holdFile(hash, new Blob([bytes], { type: blob.type }));
}

/** Frees the space at once. The function that it resolves to puts everything back, and resolves as `storeFiles` does. */
export async function deleteEntry(id: string): Promise<() => Promise<string | undefined>> {
  const ranges = KINDS.map((kind) => keysUnder(kind, id));
  const keys = await transact('readonly', async (store) =>
    (await Promise.all(ranges.map((range) => promisifyRequest(store.getAllKeys(range))))).flat(),
  );
  const records = await readRecords(keys);
  const hashes = await transact('readonly', (store) => usedHashes(store, id));
  for (const hash of hashes) await holdCopy(hash);
  await transact('readwrite', (store) => {
    ranges.forEach((range) => store.delete(range));
    return freeUnusedFiles(store);
  });
  return async () => {
    await transact('readwrite', async (store) => {
      // A tab that had the sketch open may have saved it again since.
      const present = await Promise.all(keys.map((key) => promisifyRequest(store.count(key))));
      keys.forEach((key, index) => {
        if (!present[index]) store.put(records[index], key);
      });
    });
    return storeFiles([...hashes]);
  };
}
