// Times exports of the terrain preset at 720p, from Save to the file, beside only drawing the same frames.
import { openApp } from '../support/app.ts';
import { askForExport, nextDownload } from '../support/export.ts';
import { openPlayer } from '../support/player.ts';
import { expect, test } from '../support/test.ts';

const SIZE = { width: 1280, height: 720 };
const FRAMES = Number(process.env.FRAMES ?? 30);
const FPS = 50;

test('an export takes at most 1.25 times as long as drawing its frames', async ({ page }) => {
  test.setTimeout(0);
  const player = await openPlayer(page, SIZE);
  const loaded = performance.now();
  await player.load('#preset=terrain');
  await player.step(FRAMES);
  const drawing = performance.now() - loaded;
  console.log(`Drawing ${FRAMES} frames: ${drawing.toFixed(0)} ms`);

  await openApp(page, '#preset=terrain');
  await page.getByRole('button', { name: 'Pause' }).click();
  for (const format of ['MP4 video', 'WebM video', 'GIF animation', 'ZIP of frames']) {
    const download = nextDownload(page);
    await askForExport(page, format, { Width: SIZE.width, Height: SIZE.height, FPS, Duration: FRAMES / FPS });
    const saved = performance.now();
    await download;
    const ms = performance.now() - saved;
    console.log(`${format}: ${ms.toFixed(0)} ms (${(ms / drawing).toFixed(2)})`);
    expect.soft(ms / drawing, format).toBeLessThanOrEqual(1.25);
  }
});
