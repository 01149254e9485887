// The fixtures are as version 0.1.0 wrote them, and never change. It opened six sketches, and edited Tour twice.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blobOf } from '../../formats/carried.ts';
import { restoreBackup, writeBackup } from '../../library/backup.ts';
import { listEntries } from '../../library/catalogue.ts';
import { readRecord } from '../../library/database.ts';
import { lastEditedId, readEntry, readThumbnail } from '../../library/entries.ts';
import { clearLibrary, putRecord, reopen, save } from '../../library/fixtures/library.ts';
import { listVersions, readVersion } from '../../library/read-versions.ts';
import { newTab } from '../../sketch/sketch.ts';
import { findingsIn } from './fixtures/open-all.ts';

const bytesOf = (name) => readFileSync(new URL(`fixtures/format-1/${name}`, import.meta.url));
const linesOf = (name) =>
  String(bytesOf(name))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** What the data stands for, worked out without the reader. */
const meaningOf = (data) => ({
  description: '',
  dialect: 'shadertoy',
  ...data,
  marchpane: undefined,
  files: undefined,
  tabs: data.tabs.map((tab) => ({ ...tab, channels: [0, 1, 2, 3].map((at) => tab.channels?.[at] ?? null) })),
});

const TOUR = JSON.parse(String(bytesOf('tour.marchpane.json')));
const [[HASH, PICTURE]] = Object.entries(TOUR.files);
const ENTRIES = linesOf('backup.jsonl').filter(({ type }) => type === 'entry');

const base64Of = async (blob) => Buffer.from(await blob.arrayBuffer()).toString('base64');

async function putStored() {
  for (const [key, value] of linesOf('stored.jsonl')) {
    await putRecord(key, value.base64 ? blobOf(value) : value);
  }
}

async function expectWholeLibrary() {
  const listed = (await listEntries()).map(({ id, created, edited }) => ({ id, created, edited }));
  expect(listed).toHaveLength(6);
  for (const { id, created, edited, sketch, thumbnail, versions } of ENTRIES) {
    expect(listed).toContainEqual({ id, created, edited });
    expect((await readEntry(id)).sketch).toEqual(meaningOf(sketch));
    const picture = await readThumbnail(id);
    expect(picture && (await base64Of(picture))).toBe(thumbnail?.base64);
    const stored = await listVersions(id);
    expect(stored).toEqual(versions.map(({ time, kind }) => ({ id, time, kind })));
    expect(await Promise.all(stored.map(readVersion))).toEqual(
      versions.map(({ sketch }) => meaningOf(sketch)),
    );
  }
  expect(await base64Of(await readRecord(['file', HASH]))).toBe(PICTURE.base64);
}

test.each(['tour.marchpane.json', 'tour.link.txt', 'tour.png'])('%s opens whole', async (name) => {
  const findings = await findingsIn(new File([bytesOf(name)], name));
  expect(findings.map(({ sketch, fault }) => sketch ?? fault)).toEqual([meaningOf(TOUR)]);
  if (name.endsWith('.json'))
    expect(await base64Of(findings[0].carried.files.get(HASH))).toBe(PICTURE.base64);
});

test('a backup restores whole', async () => {
  expect(await restoreBackup(new Blob([bytesOf('backup.jsonl')]))).toMatchObject({ added: 6, lost: 0 });
  await expectWholeLibrary();
});

test('a stored library opens whole, and so does its next backup', async () => {
  await putStored();
  await expectWholeLibrary();
  const backup = await writeBackup();
  await clearLibrary();
  await restoreBackup(backup);
  await expectWholeLibrary();
});

// A page of 0.1.0 that is still open looks at the revision before it writes, and frees the files that no `use` names.
test('an entry that moves to format 2 is safe from a page of format 1', async () => {
  await putStored();
  const id = await lastEditedId();
  const before = await readRecord(['summary', id]);
  const autosave = await reopen(id);
  const { channels, source } = autosave.sketch.tabs[0];
  const tabs = [{ ...newTab('Image', source), samplers: { moon: channels[2] } }, newTab('a.glsl', '')];
  await save(autosave, { ...autosave.sketch, tabs });

  expect(await readRecord(['sketch', id])).toMatchObject({ marchpane: 2 });
  expect(await readRecord(['use', id])).toEqual([HASH]);
  const after = await readRecord(['summary', id]);
  expect(Object.keys(after).sort()).toEqual(Object.keys(before).sort());
  expect(after.revision).not.toBe(before.revision);
  const [newest] = await listVersions(id);
  expect(await readRecord(['version', id, newest.time, newest.kind])).toEqual({ ...TOUR, files: undefined });
});
