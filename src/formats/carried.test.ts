import { expect, test } from 'vitest';
import { readCarried, writeSketchWithFiles } from './carried.ts';
import { writeSketchFile } from './json/file.ts';
import fixture from './fixtures/format-1-files.marchpane.json?raw';
import { readSketch } from './read.ts';

const carriedBy = async (text: string) => readCarried(text, await readSketch(text));

test.each([fixture, fixture.replace('iVBOR', 'iV\\r\\nBOR'), `\uFEFF${fixture.replaceAll('\n', '\r\n')}`])(
  'a format 1 file gives up its files, and is written back the same (%#)',
  async (text) => {
    const { files, damaged } = await carriedBy(text);
    expect([[...files.values()].map(({ type }) => type), damaged]).toEqual([['image/png'], []]);
    expect(await writeSketchWithFiles(await readSketch(text), async (hash) => files.get(hash))).toBe(fixture);
  },
);

test('a missing file is left out, and altered bytes are refused by name', async () => {
  const sketch = await readSketch(fixture);
  expect(await writeSketchWithFiles(sketch, async () => undefined)).toBe(writeSketchFile(sketch));
  expect(await carriedBy(writeSketchFile(sketch))).toEqual({ files: new Map(), damaged: [] });
  for (const start of ['AAAAA', '!']) {
    const altered = fixture.replace('iVBOR', start);
    expect(await carriedBy(altered)).toEqual({ files: new Map(), damaged: ['translucent.png'] });
  }
});

test.each(['text/html', 'image/svg+xml'])('a file cannot claim to be %s', async (type) => {
  const { files } = await carriedBy(fixture.replace('image/png', type));
  expect([...files.values()].map((blob) => blob.type)).toEqual(['']);
});
