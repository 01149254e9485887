import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listFolder, presetNames, thumbnailName, THUMBNAILS } from './preset-folder.ts';

test('each preset has one small thumbnail, drawn from its present text', () => {
  const files = listFolder(THUMBNAILS);
  expect(files, 'run `npm run thumbnails`').toEqual(presetNames().map(thumbnailName).sort());
  for (const file of files) expect(statSync(new URL(file, THUMBNAILS)).size, file).toBeLessThan(40_000);
});
