// Draws the gallery's missing and stale pictures with the built player: `npm run thumbnails`.
import { rmSync, writeFileSync } from 'node:fs';
import { openPlayer } from '../e2e/support/player.ts';
import { expect, test } from '../e2e/support/test.ts';
import { listFolder, presetNames, readPresetFiles, thumbnailName, THUMBNAILS } from './preset-folder.ts';

const SIZE = { width: 448, height: 252 };
/** A picture that grows in a buffer needs time. The others are drawn once, at twice the size. */
const BUFFER_FRAMES = 240;

for (const name of presetNames()) {
  test(name, async ({ page }) => {
    const file = thumbnailName(name);
    if (listFolder(THUMBNAILS).includes(file)) return;
    test.setTimeout(300_000);
    const grows = 'buffer-a.glsl' in readPresetFiles(name);
    const player = await openPlayer(page, grows ? SIZE : { width: 2 * SIZE.width, height: 2 * SIZE.height });
    expect(await player.load(`#preset=${name}`)).toEqual([]);
    expect(await player.step(grows ? BUFFER_FRAMES : 1)).toEqual([]);
    const bytes = await player.handle.evaluate(async (player, { width, height }) => {
      const canvas = new OffscreenCanvas(width, height);
      canvas
        .getContext('2d')!
        .drawImage(await createImageBitmap(await player.readPixels()), 0, 0, width, height);
      const picture = await canvas.convertToBlob({ type: 'image/webp', quality: 0.85 });
      return new Uint8Array(await picture.arrayBuffer());
    }, SIZE);
    writeFileSync(new URL(file, THUMBNAILS), bytes);
  });
}

test.afterAll(() => {
  const current = presetNames().map(thumbnailName);
  for (const file of listFolder(THUMBNAILS)) if (!current.includes(file)) rmSync(new URL(file, THUMBNAILS));
});
