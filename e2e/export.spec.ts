import { readFileSync, writeFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { unzipSync } from 'fflate';
import { sketchFromJson } from '../src/sketch/file.ts';
import { sketchHash } from '../src/sketch/link.ts';
import { cameraOf } from '../src/sketch/scene/camera.ts';
import {
  expectPreviewColour,
  openApp,
  previewOf,
  readPreview,
  readText,
  replaceText,
  solidShader,
} from './support/app.ts';
import { askForExport, exportFile } from './support/export.ts';
import { framesOf, soundOf, streamsOf, timesOf } from './support/ffmpeg.ts';
import { alertOf } from './support/library.ts';
import { reading, sketchOf, texel } from './support/passes.ts';
import { openPlayer } from './support/player.ts';
import { image } from './support/shaders.ts';
import { expect, test } from './support/test.ts';

const [PNG, MP4, WEBM, GIF, ZIP, WAV] = [
  'PNG picture',
  'MP4 video',
  'WebM video',
  'GIF animation',
  'ZIP of frames',
  'WAV sound',
];
const TINY = { Width: 32, Height: 18 };

// Each test makes several exports.
test.describe.configure({ timeout: 180_000 });

const linkTo = (...tabs) => sketchHash(sketchFromJson(sketchOf(...tabs)));
const stock = (id) => reading('', { input: { type: 'stock', id } });

/** Red counts the frames drawn so far. */
const COUNTER = [
  ['Image', image(`c = vec4(${texel(0)}.r, iFrame, iTime * 10., 255) / 255.;`), reading('Buffer A')],
  ['Buffer A', image(`c = ${texel(0)} + 1.;`), reading('Buffer A')],
];

function framesInZip(file) {
  const entries = Object.entries(unzipSync(readFileSync(file)));
  expect(entries.map(([name]) => name)).toEqual(
    entries.map((_, at) => `frame-${`${at}`.padStart(5, '0')}.png`),
  );
  for (const [name, bytes] of entries) writeFileSync(test.info().outputPath(name), bytes);
  return framesOf(test.info().outputPath('frame-%05d.png')).slice(0, entries.length);
}

function expectNear(actual, expected, tolerance) {
  const gap = Math.max(...expected.map((value, at) => Math.abs(actual[at] - value)));
  expect(gap, `${actual.slice(0, 24)} against ${expected.slice(0, 24)}`).toBeLessThanOrEqual(tolerance);
}

test.describe(() => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 760, height: 560 } });

  test('every moving format has the size, the frames, the times and the colours asked for', async ({
    page,
  }) => {
    const source = image('c = p.x < 64. && p.y < 64. ? vec4(.8, .2, .4, 1) : vec4(vec3(iTime / 2.), 1);');
    await openApp(page, linkTo(['Image', source]));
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

test('a tiled PNG equals the picture drawn whole, and carries its sketch', async ({ page, context }) => {
  const source = image(
    '// é ☀\nvec2 q = gl_FragCoord.xy / iResolution.xy; c = vec4(fract(p / 37.), fwidth(sin(q.x * q.y * 900.)), 0);',
  );
  const size = { width: 2101, height: 503 };
  const player = await openPlayer(await context.newPage(), size);
  await player.load(source);
  await player.step();
  const whole = await player.pixels();

  await page.bringToFront();
  await openApp(page, linkTo(['Image', source]));
  // Keys make the export start its tile again, in shorter slices.
  await page.evaluate(() =>
    setInterval(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' })), 200),
  );
  const file = await exportFile(page, PNG, { Width: size.width, Height: size.height });
  expect(framesOf(file)[0].data.equals(whole.data)).toBe(true);
  const bare = readFileSync(await exportFile(page, PNG, { ...TINY, Carry: false }));
  expect(bare.includes('mainImage')).toBe(false);

  const [widest] = framesOf(await exportFile(page, PNG, { Width: 16_384, Height: 3, Carry: true }));
  expect([widest.width, widest.at(16_383, 0)[0]]).toEqual([16_384, Math.round(((16_383.5 / 37) % 1) * 255)]);

  await replaceText(page, solidShader([0, 0, 255]));
  await expectPreviewColour(page, [0, 0, 255]);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], 'picture.png', { type: 'image/png' }));
      return transfer;
    },
    new Uint8Array(readFileSync(file)),
  );
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await expect.poll(() => readText(page)).toBe(source);
});

test('a PNG has the alpha, the supersampling and the pointer asked for', async ({ page }) => {
  const source = image(
    'c = p.y < 9. ? vec4(iMouse.xy / iResolution.xy, 1, 1) : fract(p.x) < .4 ? vec4(1, 0, 0, 1) : vec4(0, 0, 1, 0);',
  );
  await openApp(page, linkTo(['Image', source]));
  await previewOf(page).click();
  await expect
    .poll(async () => readPreview(page).then(({ at, height }) => at(0, height - 1)[0]))
    .toBeGreaterThan(0);
  const pixel = async (settings, y = 0) => framesOf(await exportFile(page, PNG, settings))[0].at(5, y);
  expectNear(await pixel(TINY, 17), [128, 128, 255, 255], 2);
  expect(await pixel({ Supersample: '2×2' })).toEqual([128, 0, 128, 255]);
  expect(await pixel({ alpha: true })).toEqual([255, 0, 0, 128]);
  expect(await pixel({ Supersample: 'Off' })).toEqual([0, 0, 255, 0]);
});

test('meshes and Scenes export as the player draws them', async ({ page, context }) => {
  const player = await openPlayer(await context.newPage(), { width: 32, height: 18 });
  const scene = {
    ...sketchFromJson(sketchOf(['Image', 'float map(vec3 p) { return length(max(abs(p) - .5, 0.)); }'])),
    dialect: 'scene',
  };
  const mesh = sketchFromJson(
    sketchOf(
      ['Image', 'varying vec4 v_color; void main() { gl_FragColor = v_color; }'],
      [
        'Vertex',
        'attribute vec4 a_position, a_color; uniform mat4 u_matrix; varying vec4 v_color; void main() { gl_Position = u_matrix * a_position; v_color = a_color; }',
      ],
    ),
  );
  for (const sketch of [
    { ...scene, camera: { ...cameraOf(scene), yaw: 1 } },
    { ...mesh, dialect: 'canvas' },
  ]) {
    expect([...(await player.load(sketchHash(sketch))), ...(await player.step())]).toEqual([]);
    await page.goto('about:blank');
    await openApp(page, sketchHash(sketch));
    const [{ data }] = framesOf(await exportFile(page, PNG, { ...TINY, Time: 0 }));
    expect(new Set(data).size).toBeGreaterThan(8);
    expect([...data]).toEqual([...(await player.pixels()).data]);
  }
});

test('buffers are run up to the start, also after the context is lost', async ({ page, context }) => {
  await openApp(page, linkTo(...COUNTER));
  const expected = Array.from({ length: 10 }, (_, n) => [21 + n, 20 + n, 20 + n, 255]);
  const centres = async () =>
    framesInZip(await exportFile(page, ZIP, { ...TINY, Start: 2, Duration: 1, FPS: 10 })).map(
      ({ centre }) => centre,
    );
  expect(await centres()).toEqual(expected);

  // Each new render worker takes the next of these ways to die, on being asked for frame 25.
  const lose = `gl.getExtension('WEBGL_lose_context').loseContext()`;
  const deaths = [lose, '', 'close()', lose];
  await context.route('**/worker-*.js', async (route) => {
    const trap = `let gl; const { getContext } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (...args) { return (gl = getContext.apply(this, args)); };
      addEventListener('message', ({ data }) => { if (data.args[0]?.frame === 25) { ${deaths.shift()} } });`;
    await route.fulfill({
      contentType: 'text/javascript',
      body: `{${trap}}${await (await route.fetch()).text()}`,
    });
  });
  expect(await centres()).toEqual(expected);
  expect(deaths).toHaveLength(2);
  await askForExport(page, ZIP);
  await expect(alertOf(page)).toContainText('was not exported. The graphics driver was reset twice');
});

test("sound and channels follow the export's clock", async ({ page }) => {
  const sound =
    'vec2 mainSound(int n, float t) { return vec2(t < 1.5 ? 0. : .5, .25) * sin(6.2831853 * 441. * t); }';
  await openApp(
    page,
    linkTo(['Image', image('c = vec4(iChannelTime[0] / 2.);'), stock('video/shapes')], ['Sound', sound]),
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
  await openApp(page, linkTo(['Image', image(`c = ${texel(0)};`), stock('music/chiptune')]));
  const [music] = soundOf(await exportFile(page, WEBM, { ...TINY, Duration: 1, FPS: 2 }));
  expect(level(music, 0, 1)).toBeGreaterThan(0.05);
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
    linkTo(['Image', image('c = fract(sin(dot(p, p + iTime) + vec4(0, 1, 2, 3)) * 4e4);')]),
  );
  // So that this small video counts as a long one.
  await page.route('**/ExportDialog-*.js', async (route) => {
    const body = (await (await route.fetch()).text()).replace(/100\*2\*\*20|104857600/, '0');
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  await askForExport(page, MP4, { Width: 160, Height: 90, Duration: 1 });
  await expect(page.getByText('Exported “Test.mp4”.')).toBeVisible();
  const file = test.info().outputPath('Test.mp4');
  writeFileSync(
    file,
    await page.evaluate(async () => new Uint8Array(await (await picked.getFile()).arrayBuffer())),
  );
  expect(framesOf(file)).toHaveLength(30);
});

test('what cannot be made is refused with its reason, and the nearest size works', async ({ page }) => {
  await page.addInitScript(() => {
    const { isConfigSupported } = VideoEncoder;
    VideoEncoder.isConfigSupported = async (config) =>
      config.codec.startsWith('vp') ? { supported: false } : isConfigSupported(config);
  });
  await openApp(page, linkTo(...COUNTER));
  const dialog = await askForExport(page, PNG, { Width: 16_384, Height: 16_384 });
  await expect(alertOf(page)).toContainText(/buffers cannot be drawn in tiles.* works is (\d+)×\1\./);
  await expect(dialog.getByLabel('Format').locator('option')).toContainText([PNG, MP4, GIF, ZIP]);
  await expect(dialog.getByLabel('Format')).not.toContainText(/WebM|WAV/);
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
  await askForExport(page, GIF, { ...TINY, FPS: 60 });
  await expect(alertOf(page)).toHaveText("A GIF's FPS must be a number from 1 to 50.");
  await askForExport(page, MP4, { Width: 65, Height: 37, Duration: 0.1 });
  await expect(alertOf(page)).toContainText('MP4 needs even sides. The nearest size that works is 64×36.');
  await dialog.getByRole('button', { name: 'Use that size' }).click();
  expect(framesOf(await exportFile(page, MP4))[0].width).toBe(64);

  await replaceText(page, image('c = nothing;'));
  await askForExport(page, PNG);
  await expect(dialog.getByRole('alert')).toContainText(/Image, line 2: .*nothing/);
  await page.keyboard.press('Escape');
  await replaceText(
    page,
    image('c = vec4(0);\nwhile (iFrameRate == 1.25 && c.x >= 0.) c.x = abs(c.x - 1.);'),
  );
  await askForExport(page, GIF, { Width: 2, Height: 2, FPS: 1.25 });
  await expect(alertOf(page)).toContainText('was not exported. Image, line 3: This loop is too long');
});

test('a long export streams to a file, tells how far it is, and can be cancelled', async ({ page }) => {
  await page.addInitScript(() => {
    const file = (self.picked = { bytes: 0, end: '' });
    const writable = {
      write: ({ data }) => (file.bytes += data.length),
      abort: async () => (file.end = 'aborted'),
    };
    self.showSaveFilePicker = async ({ suggestedName }) => ({
      name: suggestedName,
      createWritable: () => writable,
    });
  });
  await openApp(page, linkTo(['Image', solidShader([255, 0, 0])]));
  const workersOfExport = () =>
    page.workers().filter((worker) => /\/(encode\.)?worker-/.test(worker.url())).length - 1;
  await askForExport(page, GIF, { Width: 64, Height: 64, Duration: 3600 });
  const progress = page.getByRole('group', { name: 'Export progress' });
  await expect(progress).toContainText(/Frame \d+ of 108000, .* left/);
  expect(await page.evaluate('picked.bytes')).toBeGreaterThan(0);
  await replaceText(page, solidShader([0, 255, 0]));
  await expectPreviewColour(page, [0, 255, 0]);

  await progress.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => page.evaluate('picked.end')).toBe('aborted');
  await expect.poll(workersOfExport).toBe(0);
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await expect(alertOf(page)).toHaveCount(0);
});
