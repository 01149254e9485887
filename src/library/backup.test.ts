import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  clearLibrary,
  newDraft,
  putRecord,
  reopen,
  sketchOf,
  storedSource,
  storedTitles,
  type,
} from './fixtures/library.ts';
import { addEntry } from './additions.ts';
import { isBackup, restoreBackup, writeBackup } from './backup.ts';
import { readThumbnail } from './entries.ts';
import fixture from './fixtures/backup-1.jsonl?raw';

const restore = (text: string) => restoreBackup(new Blob([text]));

test.each([
  ['as written', fixture],
  ['with a byte order mark and CRLF', `\uFEFF${fixture.replaceAll('\n', '\r\n')}`],
  ['with no last line end', fixture.trimEnd()],
])('a format 1 backup %s restores, and backs up to the same bytes', async (_, text) => {
  expect(await isBackup(new Blob([text]))).toBe(true);
  expect(await restore(text)).toEqual({ added: 2, present: 0, lost: 0 });
  expect([...new Uint8Array(await (await readThumbnail('ember'))!.arrayBuffer())]).toEqual([0, 1, 254, 255]);
  expect(await (await writeBackup()).text()).toBe(fixture);
});

test('restoring overwrites no newer work and makes no duplicates', async () => {
  await restore(fixture);
  await type(await reopen('night'), 'newer');
  expect(await restore(fixture)).toEqual({ added: 1, present: 1, lost: 0 });
  expect(await restore(fixture)).toEqual({ added: 0, present: 2, lost: 0 });
  expect(await storedSource('night')).toBe('newer');
});

test('a cut or damaged backup gives what it can and counts the rest', async () => {
  expect(await restore(fixture.slice(0, -40))).toEqual({ added: 1, present: 0, lost: 1 });
  expect(await restore(fixture.replace('"name":"Common"', '"name":'))).toEqual({
    added: 1,
    present: 0,
    lost: 1,
  });
  await expect(restore('')).rejects.toThrow('not a library backup');
  await expect(restore(fixture.replace('Library":1', 'Library":2'))).rejects.toThrow('newer version');
});

test('a backup takes in unsaved work and survives a damaged record', async () => {
  await putRecord(['sketch', (await newDraft('x', 'Damaged')).id], 7);
  await newDraft('y', 'Sound');
  const backup = await writeBackup([sketchOf('z', 'Unsaved')]);
  await clearLibrary();
  expect(await restoreBackup(backup)).toEqual({ added: 2, present: 0, lost: 1 });
  expect((await storedTitles()).sort()).toEqual(['Sound', 'Unsaved']);
});

test('any text survives, over several batches and with equal sketches', async () => {
  const titles = [...fc.sample(fc.string({ unit: 'binary' }), { seed: 5, numRuns: 220 }), 'a\nb', 'a\nb'];
  for (const title of titles) await addEntry({ sketch: sketchOf(title, title) });
  const backup = await writeBackup();
  await clearLibrary();
  expect(await restoreBackup(backup)).toEqual({ added: 222, present: 0, lost: 0 });
  expect(await (await writeBackup()).text()).toBe(await backup.text());
});
