import { expect, test, vi } from 'vitest';
import {
  clearLibrary,
  newAutosave,
  save,
  sketchOf,
  storedSource,
  storedTitles,
  versionSources,
} from './fixtures/library.ts';
import { hashOf } from '../formats/carried.ts';
import { newTab, type Sketch } from '../sketch/sketch.ts';
import { channelFor, withChannel } from '../sketch/tabs.ts';
import { addEntry, beginAdding } from './additions.ts';
import { restoreBackup, writeBackup } from './backup.ts';
import { eraseFromBin, moveToBin, restoreFromBin } from './bin.ts';
import { keysUnder, transact } from './database.ts';
import { holdFile } from './files.ts';
import fixture from './fixtures/backup-1-files.jsonl?raw';

async function sketchUsing(bytes: string, source = 'code'): Promise<Sketch> {
  const blob = new Blob([bytes], { type: 'image/png' });
  const hash = await hashOf(blob);
  holdFile(hash, blob);
  const channel = channelFor({ type: 'file', media: 'picture', hash, name: `${bytes}.png` });
  return withChannel(sketchOf(source), 'Image', 0, channel);
}

async function storedFiles(): Promise<string[]> {
  const request = await transact('readonly', (store) => store.getAll(keysUnder('file')));
  return (await Promise.all(request.result.map((blob) => blob.text()))).sort();
}

/** With `UnknownError`, as Safari's private windows do. */
function refuseBlobs(error = 'UnknownError') {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (value instanceof Blob) throw new DOMException('', error);
    return put.call(this, value, key);
  });
}

test('a file is stored once, and freed with the last sketch that names it, when that leaves the bin', async () => {
  const first = await save(await newAutosave('code'), await sketchUsing('cat'));
  const second = await save(await newAutosave('code'), await sketchUsing('cat'));
  expect(await storedFiles()).toEqual(['cat']);
  for (const { id } of [first, second]) await moveToBin({ id, title: '' });
  expect(await (await writeBackup()).text()).not.toContain(btoa('cat'));
  await eraseFromBin([first.id]);
  expect(await storedFiles()).toEqual(['cat']);
  await eraseFromBin([second.id]);
  expect(await storedFiles()).toEqual([]);
});

test('a replaced file is freed unless a version names it, and then goes with that version', async () => {
  const autosave = await newAutosave('the first version, which stays');
  await autosave.checkpoint();
  await save(autosave, await sketchUsing('cat'));
  await save(autosave, await sketchUsing('dog'));
  expect(await storedFiles()).toEqual(['dog']);
  for (let index = 0; index < 32; index++) {
    await autosave.checkpoint();
    await save(autosave, sketchOf(`code ${index}`));
    expect(await storedFiles()).toEqual(index < 31 ? ['dog'] : []);
  }
});

test('where a file does not fit, the code is saved, the autosave says so, and the file follows later', async () => {
  const full = refuseBlobs('QuotaExceededError');
  const autosave = await save(await newAutosave('code'), await sketchUsing('cat', 'newer'));
  expect(autosave.failure).toBe(
    "The code is stored, but a channel's file is not. The browser's storage is full.",
  );
  expect(await storedSource(autosave.id)).toBe('newer');
  expect(await (await writeBackup([autosave.sketch])).text()).toContain(btoa('cat'));
  full.mockRestore();
  await autosave.flush();
  expect([autosave.status, autosave.sketch.title, await storedFiles()]).toEqual(['saved', 'Test', ['cat']]);
});

test('removing a tab keeps a version, however little code it held', async () => {
  const sketch = sketchOf('the image');
  const autosave = await save(await newAutosave('the image'), {
    ...sketch,
    tabs: [...sketch.tabs, newTab('Common', 'x')],
  });
  await save(autosave, sketch);
  expect(await versionSources(autosave.id)).toEqual(['the image']);
});

test('a backup carries the files of sketches and versions, and counts one that is altered', async () => {
  expect(await restoreBackup(new Blob([fixture]))).toEqual({ added: 1, present: 0, lost: 0 });
  expect(await storedFiles()).toEqual(['new', 'old']);
  expect(await (await writeBackup()).text()).toBe(fixture);

  await clearLibrary();
  const altered = new Blob([fixture.replace(btoa('old'), btoa('odd'))]);
  expect(await restoreBackup(altered)).toEqual({ added: 1, present: 0, lost: 0, lostFiles: 1 });
  expect(await storedFiles()).toEqual(['new']);
  expect(await restoreBackup(new Blob([fixture]))).toEqual({ added: 0, present: 1, lost: 0 });
  expect(await storedFiles()).toEqual(['new', 'old']);
});

test('a merged version brings its file', async () => {
  await restoreBackup(new Blob([fixture.replace(/"versions":.*/, '"versions":[]}')]));
  expect(await storedFiles()).toEqual(['new']);
  await restoreBackup(new Blob([fixture]));
  expect(await storedFiles()).toEqual(['new', 'old']);
});

test('an imported sketch brings its files', async () => {
  await addEntry({ sketch: await sketchUsing('bird') });
  expect(await storedFiles()).toEqual(['bird']);
});

const FILE_FAILURE = expect.stringContaining("a channel's file is not");

test('where files are refused, an import and a duplicate keep their code and say so', async () => {
  refuseBlobs();
  const addition = { sketch: await sketchUsing('bird'), thumbnail: new Blob(['picture']) };
  expect(await (await beginAdding())([addition])).toMatchObject([{ isNew: true, fileFailure: FILE_FAILURE }]);
  expect(await addEntry(addition)).toEqual(FILE_FAILURE);
  expect(await storedTitles()).toEqual(['Test', 'Test']);
});

test('where files are refused, a backup restores its code and says so', async () => {
  refuseBlobs();
  expect(await restoreBackup(new Blob([fixture]))).toEqual({
    added: 1,
    present: 0,
    lost: 0,
    fileFailure: FILE_FAILURE,
  });
});

test('where files are refused, a deletion can be undone', async () => {
  refuseBlobs();
  const autosave = await save(await newAutosave('code'), await sketchUsing('cat'));
  await moveToBin({ id: autosave.id, title: '' });
  expect(await restoreFromBin(autosave.id)).toEqual(FILE_FAILURE);
  expect(await storedSource(autosave.id)).toBe('code');
});

test('a file that is refused again and again leaves no connections open', async () => {
  refuseBlobs();
  const [open, close] = [vi.spyOn(IDBFactory.prototype, 'open'), vi.spyOn(IDBDatabase.prototype, 'close')];
  const autosave = await save(await newAutosave('code'), await sketchUsing('cat'));
  for (let retry = 0; retry < 4; retry++) await autosave.flush();
  expect([autosave.failure, open.mock.calls.length, close.mock.calls.length]).toEqual([FILE_FAILURE, 5, 5]);
});
