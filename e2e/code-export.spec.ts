import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { writeForShadertoy } from '../src/export/code/shadertoy.ts';
import { writeMaterial } from '../src/export/code/three.ts';
import { sketchFromShader } from '../src/sketch/shader-text.ts';
import { openCode, solidShader } from './support/app.ts';
import { SAMPLES } from './support/dialect-samples.ts';
import { exportFile } from './support/export.ts';
import { openFiles } from './support/files.ts';
import { drawAsShadertoy, drawWithThree, openThree, SIZE } from './support/other-hosts.ts';
import { fetchPicture, largestDifference, readCanvas } from './support/picture.ts';
import { openPlayer } from './support/player.ts';
import { expect, test } from './support/test.ts';

const TITLE = '</script></title><b>`${1}` \\';

test("every dialect draws the player's pixels on Shadertoy and in Three.js", async ({ context, page }) => {
  const player = await openPlayer(page, SIZE);
  const other = await context.newPage();
  await openThree(other);
  const expectSame = async (image, name) => {
    expect(await player.step()).toEqual([]);
    const wanted = await player.pixels();
    expect(new Set(wanted.data).size, name).toBeGreaterThan(10);
    expect(largestDifference((await fetchPicture(await image)).data, wanted.data), name).toBeLessThanOrEqual(
      1,
    );
  };

  for (const [name, text] of Object.entries(SAMPLES)) {
    const sketch = { ...sketchFromShader(text), title: TITLE };
    await player.load(text);
    await expectSame(drawAsShadertoy(other, writeForShadertoy(sketch)), `${name} on Shadertoy`);
    await player.handle.evaluate((player) => player.rewind());
    await expectSame(drawWithThree(other, writeMaterial(sketch)), `${name} in Three.js`);
  }

  const values = { STRIPES: 2, TINT: [0.25, 1, 0], gain: 0.5, lift: 0.25 };
  await player.load(SAMPLES.shadertoy);
  await player.handle.evaluate(
    (player, values) => Object.entries(values).forEach((pair) => player.set(...pair)),
    values,
  );
  await expectSame(
    drawWithThree(other, writeMaterial(sketchFromShader(SAMPLES.shadertoy)), values),
    'controls',
  );
});

test('an HTML page plays from the disk with no network, as the player does', async ({ context, page }) => {
  const picture = readFileSync('e2e/fixtures/translucent-2x2.png');
  const hash = createHash('sha256').update(picture).digest('hex');
  const channel = (input) => ({ input, filter: 'nearest', wrap: 'repeat', flip: false });
  const pass = (colour) =>
    `// ${TITLE} <!-- <script>\nvoid mainImage(out vec4 c, vec2 p) { p /= iResolution.xy; c = ${colour}; }`;
  const text = JSON.stringify({
    marchpane: 1,
    title: TITLE,
    tabs: [
      {
        name: 'Image',
        source: pass('vec4(texture(iChannel0, p).r, texture(iChannel1, p).g, texture(iChannel2, p).r, 1)'),
        channels: [
          channel({ type: 'pass', tab: 'Buffer A' }),
          channel({ type: 'file', media: 'picture', hash, name: 'mine.png' }),
          channel({ type: 'stock', id: 'texture/bayer' }),
        ],
      },
      { name: 'Buffer A', source: pass('p.xyxy') },
      { name: 'Sound', source: 'vec2 mainSound(float time) { return vec2(sin(999. * time)); }' },
    ],
    files: { [hash]: { type: 'image/png', base64: picture.toString('base64') } },
  });

  await openCode(page, solidShader([0, 0, 0]));
  await openFiles(page, { 'a.json': text });
  await expect(page).toHaveTitle(`${TITLE} · Marchpane`);
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByLabel('Format').selectOption('Three.js material');
  await expect(page.getByRole('dialog')).toContainText('this sketch has a Buffer A tab');
  const file = await exportFile(page, 'HTML page');

  const reference = await openPlayer(page, SIZE);
  const exported = await context.newPage();
  const requests = [];
  exported.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await exported.setViewportSize(SIZE);
  await exported.emulateMedia({ reducedMotion: 'reduce' });
  await exported.goto(pathToFileURL(file).href);
  await expect.poll(() => exported.evaluate('!!window.player')).toBe(true);
  await expect(exported).toHaveTitle(TITLE);
  const expectSame = async (text) => {
    await reference.load(text);
    await reference.step();
    const wanted = await reference.pixels();
    expect(new Set(wanted.data).size).toBeGreaterThan(10);
    await expect
      .poll(async () => largestDifference((await readCanvas(exported.locator('canvas'))).data, wanted.data))
      .toBe(0);
  };
  await expectSame(text);

  // What the engine loads on demand elsewhere is in the file too.
  const load = (text) => exported.evaluate((text) => window.player.load(text), text);
  for (const text of [SAMPLES.scene, '#preset=mesh']) {
    await load(text);
    await expectSame(text);
  }
  await load('void mainImage(out vec4 c, vec2 p) {\n c = oops; }');
  await expect(exported.getByRole('alert')).toHaveText(/^Image, line 2: .*oops/);
  expect(requests).toEqual([exported.url()]);
});
