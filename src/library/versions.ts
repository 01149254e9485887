import { promisifyRequest } from 'idb-keyval';
import { keysUnder, readIfSound } from './database.ts';
import { hashesOf, noteUse } from './files.ts';
import { decodeIfSound, holds } from './records.ts';

export const VERSION_KINDS = ['automatic', 'saved'] as const;
const RECENT_VERSIONS = 30;
const EARLIER_DAYS = 30;
const DAY_MS = 86_400_000;

/** All of this is in the record's key, so that listing versions reads none of them. */
export interface Version {
  id: string;
  time: number;
  kind: (typeof VERSION_KINDS)[number];
}

export const versionKey = ({ id, time, kind }: Version): IDBValidKey => ['version', id, time, kind];

/** Newest first. */
export async function versionsIn(store: IDBObjectStore, id?: string): Promise<Version[]> {
  const keys = await promisifyRequest(store.getAllKeys(keysUnder('version', id)));
  return (keys as ['version', string, number, Version['kind']][])
    .map(([, id, time, kind]) => ({ id, time, kind }))
    .reverse();
}

/** Automatic versions thin out to the first, the recent ones and the last of each earlier day. Saved ones stay. */
function outdated(newestFirst: Version[]): Version[] {
  const days = new Set<number>();
  return newestFirst
    .filter(({ kind }) => kind === 'automatic')
    .slice(RECENT_VERSIONS, -1)
    .filter(({ time }) => {
      const day = Math.floor(time / DAY_MS);
      if (days.has(day) || days.size === EARLIER_DAYS) return true;
      days.add(day);
      return false;
    });
}

export function putVersionRecord(store: IDBObjectStore, version: Version, record: unknown): void {
  store.put(record, versionKey(version));
  noteUse(store, [version.id, version.time, version.kind], hashesOf(decodeIfSound(record)));
}

export function deleteVersion(store: IDBObjectStore, version: Version): void {
  store.delete(versionKey(version));
  noteUse(store, [version.id, version.time, version.kind], []);
}

/** Adds the version and thins out the rest, unless the newest one holds the same and lasts as long. */
export async function putVersion(store: IDBObjectStore, version: Version, record: unknown): Promise<void> {
  const older = await versionsIn(store, version.id);
  const mayRepeat = older[0]?.kind === 'saved' || older[0]?.kind === version.kind;
  if (mayRepeat && holds(await readIfSound(store, versionKey(older[0])), decodeIfSound(record))) return;
  putVersionRecord(store, version, record);
  for (const old of outdated([version, ...older])) deleteVersion(store, old);
}
