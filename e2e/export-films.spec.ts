import { readFileSync, writeFileSync } from 'node:fs';
import { openApp, previewOf } from './support/app.ts';
import { askForExport, exportFile, GIF, MP4, TINY, WAV, WEBM, ZIP } from './support/export.ts';
import { expectNear, framesInZip } from './support/exported.ts';
import { framesOf, soundOf, streamsOf, timesOf } from './support/ffmpeg.ts';
import { dropFile } from './support/files.ts';
import { linkToTabs } from './support/links.ts';
import { reading, texel } from './support/passes.ts';
import { rewriteScript } from './support/scripts.ts';
import { image } from './support/shaders.ts';
import { expect, test } from './support/test.ts';

// The preview then opens paused, and leaves the processor to the export.
test.use({ reducedMotion: 'reduce' });

const stock = (id) => reading('', { input: { type: 'stock', id } });

test.describe(() => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 760, height: 560 } });

  test('every moving format has the size, the frames, the times and the colours asked for', async ({
    page,
  }) => {
    const source = image('c = p.x < 64. && p.y < 64. ? vec4(.8, .2, .4, 1) : vec4(vec3(iTime / 2.), 1);');
    await openApp(page, linkToTabs(['Image', source]));
    for (const [format, tolerance] of [
      [MP4, 3],
      [WEBM, 3],
      [GIF, 1],
      [ZIP, 0.5],
    ]) {
      const file = await exportFile(page, format, { Width: 320, Height: 180, FPS: 10, Duration: 2 });
      const frames = format === ZIP ? framesInZip(file) : framesOf(file);
      expect([frames.length, frames[0].width, frames[0].height], format).toEqual([20, 320, 180]);
      expectNear(
        frames.map(({ centre }) => centre[1]),
        frames.map((_, n) => (255 * n) / 20),
        tolerance,
      );
      expectNear(frames[10].at(30, 150), [204, 51, 102], tolerance);
      if (format === ZIP) continue;
      expectNear(
        timesOf(file),
        frames.map((_, n) => n / 10),
        0.001,
      );
      expect(Number(streamsOf(file).format.duration)).toBeCloseTo(2, 2);
      if (format === GIF) expect(readFileSync(file).includes('NETSCAPE2.0\x03\x01\0\0')).toBe(true);
    }
    const odd = framesOf(await exportFile(page, WEBM, { Width: 33, Height: 17, FPS: 29.97, Duration: 0.2 }));
    expect([odd.length, odd[0].width, odd[0].height]).toEqual([6, 33, 17]);
  });
});

test("sound and channels follow the export's clock", async ({ page }) => {
  const sound =
    'vec2 mainSound(int n, float t) { return vec2(t < 1.5 ? 0. : .5, .25) * sin(6.2831853 * 441. * t); }';
  await openApp(
    page,
    linkToTabs(['Image', image('c = vec4(iChannelTime[0] / 2.);'), stock('video/shapes')], ['Sound', sound]),
  );
  const level = (samples, from, to) => Math.max(...samples.subarray(from * 44_100, to * 44_100));

  const [left, right] = soundOf(await exportFile(page, WAV, { Start: 1, Duration: 1.2 }));
  expect(left).toHaveLength(52_920);
  expect(level(left, 0, 0.5)).toBe(0);
  const wave = Array.from({ length: 400 }, (_, at) => 0.25 * Math.sin((2 * Math.PI * at) / 100));
  expectNear(right.subarray(43_900), wave, 0.002);
  for (const format of [MP4, WEBM]) {
    const file = await exportFile(page, format, { ...TINY, Duration: 1, FPS: 4 });
    expectNear(
      framesOf(file).map(({ centre }) => centre[0]),
      [128, 159, 191, 223],
      3,
    );
    const [left, right] = soundOf(file);
    expectNear([level(left, 0, 0.45), level(left, 0.55, 0.95), level(right, 0.1, 0.9)], [0, 0.5, 0.25], 0.05);
    expect(left.findIndex((value) => value > 0.2) / 44_100).toBeCloseTo(0.5, 1);
  }

  await page.goto('about:blank');
  await openApp(page, linkToTabs(['Image', image(`c = ${texel(0)};`), stock('music/chiptune')]));
  const [music] = soundOf(await exportFile(page, WEBM, { ...TINY, Duration: 1, FPS: 2 }));
  expect(level(music, 0, 1)).toBeGreaterThan(0.05);
});

test('a user’s video is exported upright, frame by frame through its loop, with no seek', async ({
  page,
}) => {
  await openApp(page, linkToTabs(['Image', image('c = texture(iChannel0, p / iResolution.xy);')]));
  const clip = readFileSync('e2e/fixtures/turned-20-per-frame.mp4');
  await dropFile(previewOf(page), 'turned.mp4', 'video/mp4', clip);
  await expect(page.getByText('turned.mp4').first()).toBeVisible();
  const expectFrames = async (settings, indices) => {
    const frames = framesInZip(await exportFile(page, ZIP, { Width: 16, Height: 32, ...settings }));
    expect(frames.map(({ at }) => Math.round(at(8, 28)[0] / 20))).toEqual(indices);
    expectNear(frames[0].at(8, 4), [204, 51, 102], 2);
  };
  await page.evaluate(() => {
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, 'currentTime');
    window.furthestSeek = 0;
    Object.defineProperty(HTMLMediaElement.prototype, 'currentTime', {
      get,
      set(time) {
        window.furthestSeek = Math.max(window.furthestSeek, time);
        set.call(this, time);
      },
    });
  });
  await expectFrames({ Start: 0.7, Duration: 0.5, FPS: 20 }, [7, 7, 8, 8, 9, 9, 0, 0, 1, 1]);
  await expectFrames({ Start: 0, Duration: 1.5, FPS: 4 }, [0, 2, 5, 7, 0, 2]);
  // The channel's thumbnail is taken at 0.5 s.
  expect(await page.evaluate(() => window.furthestSeek)).toBeLessThanOrEqual(0.5);

  await page.evaluate(() => {
    VideoDecoder.prototype.decode = () => {
      throw new DOMException('Reclaimed', 'QuotaExceededError');
    };
  });
  await expectFrames({}, [0, 2, 5, 7, 0, 2]);
});

test('a video written to a chosen file is whole, with every frame of noise', async ({ page }) => {
  await page.addInitScript(() => {
    self.showSaveFilePicker = async ({ suggestedName }) =>
      (self.picked = await (
        await navigator.storage.getDirectory()
      ).getFileHandle(suggestedName, { create: true }));
  });
  await openApp(
    page,
    linkToTabs(['Image', image('c = fract(sin(dot(p, p + iTime) + vec4(0, 1, 2, 3)) * 4e4);')]),
  );
  // So that this small video counts as a long one.
  await rewriteScript(page, 'ExportDialog', (script) => script.replace(/100\*2\*\*20|104857600/, '0'));
  await askForExport(page, MP4, { Width: 160, Height: 90, Duration: 1 });
  await expect(page.getByText('Exported “Test.mp4”.')).toBeVisible();
  const file = test.info().outputPath('Test.mp4');
  writeFileSync(
    file,
    await page.evaluate(async () => new Uint8Array(await (await picked.getFile()).arrayBuffer())),
  );
  expect(framesOf(file)).toHaveLength(30);
});
