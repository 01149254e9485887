// The lines of a backup that hold users' files. They follow the entries that name them.
import * as v from 'valibot';
import { packFile, unpackFile } from '../formats/carried.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { idsIn } from './catalogue.ts';
import { transact } from './database.ts';
import { hashesOf, loadFile, usedHashes } from './files.ts';

export const FileLine = v.object({ type: v.literal('file'), hash: v.string(), file: v.unknown() });

/** Files that only the bin uses are left out, as the bin is. */
async function hashesInLibrary(store: IDBObjectStore): Promise<string[]> {
  const listed = new Set(await idsIn(store, 'sketch'));
  const users = [...new Set(await idsIn(store, 'use'))].filter((id) => listed.has(id));
  return (await Promise.all(users.map((id) => usedHashes(store, id)))).flatMap((hashes) => [...hashes]);
}

/** One blob a line, which the browser may keep on disk. */
export async function fileLines(unsaved: Sketch[]): Promise<Blob[]> {
  const hashes = new Set([...(await transact('readonly', hashesInLibrary)), ...unsaved.flatMap(hashesOf)]);
  const lines: Blob[] = [];
  for (const hash of hashes) {
    const file = await packFile(await loadFile(hash));
    if (file) lines.push(new Blob([JSON.stringify({ type: 'file', hash, file }), '\n']));
  }
  return lines;
}

/** Resolves to whether the line was sound. */
export async function restoreFile({ hash, file }: v.InferOutput<typeof FileLine>): Promise<boolean> {
  const blob = await unpackFile(hash, file);
  if (!blob) return false;
  await transact('readwrite', async (store) => {
    if ((await usedHashes(store)).has(hash)) store.put(blob, ['file', hash]);
  });
  return true;
}
