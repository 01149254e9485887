import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  clearLibrary,
  newAutosave,
  reopen,
  sketchOf,
  storedSource,
  storedTitles,
  type,
  versionSources,
} from './fixtures/library.ts';
import { transact } from './database.ts';
import { Autosave } from './autosave.ts';
import { findNewer } from './other-tabs.ts';

const MINUTE = 60_000;

function failWrites(name: string) {
  const put = IDBObjectStore.prototype.put;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    value,
    key,
  ) {
    // The summary is written before the sketch, so this fails half-way.
    if ((key as string[])[0] === 'sketch') throw new DOMException('', name);
    return put.call(this, value, key);
  });
}

test('typing that never pauses is saved as it goes', async () => {
  const autosave = await newAutosave('0');
  for (let key = 1; key <= 30; key++) {
    autosave.change(sketchOf(String(key)));
    await vi.advanceTimersByTimeAsync(50);
    expect(Number(await storedSource(autosave.id))).toBeGreaterThan(key - 5);
  }
});

test('a full disk leaves the entry whole, names the cause and is tried again', async () => {
  const autosave = await newAutosave('before', 'Before');
  const full = failWrites('QuotaExceededError');
  autosave.change(sketchOf('after', 'After'));
  await autosave.flush();
  expect(autosave).toMatchObject({ status: 'failed', failure: "The browser's storage is full." });
  expect([await storedTitles(), await storedSource(autosave.id)]).toEqual([['Before'], 'before']);

  full.mockRestore();
  await vi.advanceTimersByTimeAsync(2000);
  expect([await storedTitles(), await storedSource(autosave.id)]).toEqual([['After'], 'after']);
});

test('a closed connection is replaced unnoticed', async () => {
  const autosave = await newAutosave('before');
  (await transact('readonly', (store) => store.transaction.db)).close();
  await type(autosave, 'after');
  expect([autosave.status, await storedSource(autosave.id)]).toEqual(['saved', 'after']);
});

test('in any order of edits from three tabs, each keeps its last', async () => {
  const turns = fc.array(fc.tuple(fc.nat(2), fc.boolean()), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(turns, async (turns) => {
      await clearLibrary();
      const { id } = await newAutosave('start');
      const tabs = [await reopen(id), await reopen(id), await reopen(id)];
      const last = new Map<Autosave, string>();
      for (const [step, [index, waits]] of turns.entries()) {
        last.set(tabs[index]!, `edit ${step}`);
        const saving = type(tabs[index]!, `edit ${step}`);
        if (waits) await saving;
      }
      await Promise.all(tabs.map((tab) => tab.flush()));
      for (const [tab, source] of last) expect(await storedSource(tab.id)).toBe(source);
      expect(await storedTitles()).toHaveLength(last.size);
    }),
    { seed: 2, numRuns: 40 },
  );
});

test('a tab takes up newer work only while it has nothing unsaved', async () => {
  const first = await newAutosave('one');
  const second = await reopen(first.id);
  expect(await findNewer(second)).toBeUndefined();
  await type(first, 'two');
  expect((await findNewer(second))?.sketch).toEqual(sketchOf('two'));
  const newer = findNewer(second);
  second.change(sketchOf('mine'));
  expect(await newer).toBeUndefined();
});

test('a version is stored on request also after the library was wiped', async () => {
  const autosave = await newAutosave('one');
  await autosave.keepVersion();
  await clearLibrary();
  await autosave.keepVersion();
  expect([await storedSource(autosave.id), await versionSources(autosave.id)]).toEqual(['one', ['one']]);
});

test('versions are kept at intervals, on opening, before a large deletion and on request', async () => {
  const autosave = await newAutosave('text 1');
  await type(autosave, 'text 2');
  expect(await versionSources(autosave.id)).toEqual([]);
  vi.advanceTimersByTime(5 * MINUTE);
  await type(autosave, 'text 3');
  expect(await versionSources(autosave.id)).toEqual(['text 2']);

  const again = await type(await reopen(autosave.id), 'text 4');
  await type(again, '');
  await type(again, 'text 5');
  await again.keepVersion();
  await again.keepVersion();
  await again.checkpoint();
  await type(again, 'text 6');
  expect(await versionSources(autosave.id)).toEqual(['text 5', 'text 4', 'text 3', 'text 2']);
});

test('automatic versions thin out to the first and one a day; saved ones stay', async () => {
  const autosave = await newAutosave('kept');
  await autosave.keepVersion();
  for (let hour = 0; hour < 96; hour++) {
    vi.advanceTimersByTime(60 * MINUTE);
    await type(autosave, `hour ${hour}`);
  }
  const sources = await versionSources(autosave.id);
  expect(sources.slice(29)).toEqual([
    'hour 65',
    'hour 64',
    'hour 62',
    'hour 38',
    'hour 14',
    'hour 0',
    'kept',
  ]);
});
