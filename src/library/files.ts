// Users' pictures, videos and music. Each is stored once, under its hash, for as long as a record uses it.
import { promisifyRequest } from 'idb-keyval';
import { filesOf } from '../sketch/file.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { keysUnder, readRecord, transact } from './database.ts';

/** What this page has been given or has read. From here an undo, or a save that failed, stores a file again. */
const held = new Map<string, Blob>();

export const hashesOf = (sketch?: Sketch): string[] =>
  sketch ? filesOf(sketch).map(({ hash }) => hash) : [];

/** The file is stored with the first sketch that is saved naming it. */
export const holdFile = (hash: string, blob: Blob): void => void held.set(hash, blob);

/** Undefined where the file is not in this browser. */
export async function loadFile(hash: string): Promise<Blob | undefined> {
  if (!held.has(hash)) {
    const stored = await readRecord(['file', hash]).catch(() => undefined);
    if (stored instanceof Blob) held.set(hash, stored);
  }
  return held.get(hash);
}

/** A sketch's own files are noted under the entry alone, and a version's under its time and kind too. */
export function noteUse(store: IDBObjectStore, user: (string | number)[], hashes: string[]): void {
  if (hashes.length > 0) store.put(hashes, ['use', ...user]);
  else store.delete(['use', ...user]);
}

/** Those of one entry with its versions, or of the whole library. */
export async function usedHashes(store: IDBObjectStore, id?: string): Promise<Set<string>> {
  return new Set((await promisifyRequest<string[][]>(store.getAll(keysUnder('use', id)))).flat());
}

export async function freeUnusedFiles(store: IDBObjectStore): Promise<void> {
  const used = await usedHashes(store);
  const keys = (await promisifyRequest(store.getAllKeys(keysUnder('file')))) as [string, string][];
  for (const key of keys) if (!used.has(key[1])) store.delete(key);
}

/** Stores those that this page holds and the library lacks. */
export async function putFiles(store: IDBObjectStore, hashes: Iterable<string>): Promise<void> {
  for (const hash of hashes) {
    const blob = held.get(hash);
    if (blob && !(await promisifyRequest(store.count(['file', hash])))) store.put(blob, ['file', hash]);
  }
}

/** A transaction of its own, so that a file too large for the disk does not keep the code from being saved. */
export async function storeFiles(sketch: Sketch): Promise<void> {
  const hashes = hashesOf(sketch).filter((hash) => held.has(hash));
  if (hashes.length > 0) await transact('readwrite', (store) => putFiles(store, hashes));
}
