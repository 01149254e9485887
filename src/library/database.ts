import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { endWithPage, pageReturn } from './page-cache.ts';

/** The first part of every record's key; the second is the sketch's id, or a file's hash. */
export type RecordKind = 'summary' | 'sketch' | 'thumbnail' | 'version' | 'use' | 'bin' | 'file';

const connect = (): UseStore => createStore('marchpane', 'library');
let connection = connect();

/** Opened with the first transaction, since Firefox refuses a channel where it refuses storage. */
let changes: BroadcastChannel | undefined;
const listeners = new Set<(isOwn: boolean) => void>();

const announce = (isOwn: boolean): void => listeners.forEach((listener) => listener(isOwn));
const announceForeign = (): void => announce(false);

/** Calls back after any page's write, and when the browser may have wiped the library. Returns the function that stops. */
export function followChanges(listener: (isOwn: boolean) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Every key of a kind, or of one entry: an array sorts after any string or number. */
export function keysUnder(kind: RecordKind, id?: string): IDBKeyRange {
  const prefix = id === undefined ? [kind] : [kind, id];
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export const read = (store: IDBObjectStore, key: IDBValidKey): Promise<unknown> =>
  promisifyRequest<unknown>(store.get(key));

export const has = async (store: IDBObjectStore, key: IDBValidKey): Promise<boolean> =>
  (await promisifyRequest(store.count(key))) > 0;

/** An unreadable value comes as undefined, and does not abort the transaction. */
export function readIfSound(store: IDBObjectStore, key: IDBValidKey): Promise<unknown> {
  const request = store.get(key);
  request.addEventListener('error', (event) => event.preventDefault());
  return promisifyRequest<unknown>(request).catch(() => undefined);
}

async function attempt<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => T | Promise<T>,
): Promise<T> {
  if (pageReturn()) await pageReturn();
  return connection(mode, async (store) => {
    const { transaction } = store;
    transaction.db.onversionchange = (): void => transaction.db.close();
    // Clearing a site's data closes its connections.
    transaction.db.addEventListener('close', announceForeign);
    changes ??= Object.assign(new BroadcastChannel('marchpane'), { onmessage: announceForeign });
    // Not promisifyRequest: it rejects on a request's error, before the transaction knows why it failed.
    const finished = new Promise<void>((resolve, reject) => {
      transaction.oncomplete = (): void => {
        resolve();
        if (mode === 'readonly') return;
        changes?.postMessage(0);
        announce(true);
      };
      transaction.onabort = (): void => reject(transaction.error ?? new DOMException('', 'AbortError'));
    });
    const result = (async (): Promise<T> => work(store))();
    endWithPage(transaction);
    result.catch(() => transaction.abort()).catch(() => undefined);
    return (await Promise.all([result, finished]))[0];
  });
}

/** Chromium aborts a connection that opens while it clears the site's data. */
const DEAD_CONNECTION = ['InvalidStateError', 'UnknownError', 'AbortError'];

/** Runs `work` as one transaction, all or nothing. A dead connection is replaced and `work` runs again. */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => T | Promise<T>,
): Promise<T> {
  const used = connection;
  try {
    return await attempt(mode, work);
  } catch (error) {
    const dead = error instanceof DOMException && DEAD_CONNECTION.includes(error.name);
    if (!dead) throw error;
    if (connection === used) {
      // Safari refuses a file with the same error, over a connection that lives.
      used('readonly', ({ transaction }) => transaction.db.close()).catch(() => undefined);
      connection = connect();
    }
    return attempt(mode, work);
  }
}

export const readRecord = (key: IDBValidKey): Promise<unknown> =>
  transact('readonly', (store) => read(store, key));

/** Why the library could not be read or written, as a sentence for the user. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof DOMException)) {
    return error instanceof Error ? error.message : "The browser's storage failed.";
  }
  if (error.name === 'QuotaExceededError') return "The browser's storage is full.";
  if (error.name === 'SecurityError') return 'The browser denies this site its storage.';
  return `The browser's storage failed (${error.name}).`;
}
