import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { GREEN } from '../support/colours.ts';
import { listenTo } from '../support/ear.ts';
import { reading, sketchOf } from '../support/passes.ts';
import { greenIf, image } from '../support/shaders.ts';
import { openPlayer } from './support/player.ts';
import { expect, test } from './support/test.ts';

const channel = (input, settings = {}) => reading('', { input, filter: 'nearest', ...settings });
const stock = (id) => channel({ type: 'stock', id });

function fileChannel(site, media, name, settings?) {
  const bytes = readFileSync(`e2e/fixtures/${name}`);
  const hash = createHash('sha256').update(bytes).digest('hex');
  site.add(hash, bytes);
  return channel({ type: 'file', media, hash, name }, settings);
}

test('a picture keeps its bytes, flipped or not, even where it is clear', async ({ tab, site }) => {
  const player = await openPlayer(tab, site);
  const channels = [false, true].map((flip) => fileChannel(site, 'picture', 'translucent-2x2.png', { flip }));
  const bytes = (unit, x, y) => `round(255. * texelFetch(iChannel${unit}, ivec2(${x}, ${y}), 0))`;
  const source = greenIf(
    `${bytes(0, 0, 0)} == vec4(200, 100, 50, 0) && ${bytes(1, 1, 1)} == vec4(10, 20, 30, 128)`,
  );
  expect((await player.draw(sketchOf(['Image', source, ...channels]))).centre).toEqual(GREEN);
});

test('built-in pictures, cubemaps, volumes, videos and music have something in them', async ({
  tab,
  site,
}) => {
  const player = await openPlayer(tab, site);
  const places = {
    'texture/font': 'p / 50.',
    'texture/street': 'p / 50.',
    'cubemap/forest': 'vec3(p - 20., 9)',
    'volume/noise-rgba': 'p.xyy / 50.',
    'video/dancer': 'p / 40.',
    'music/techno': 'p / 50.',
  };
  for (const [id, place] of Object.entries(places)) {
    const text = sketchOf(['Image', image(`c = texture(iChannel0, ${place});`), stock(id)]);
    expect(new Set((await player.draw(text, 4)).data).size, id).toBeGreaterThan(20);
  }
});

test('each step reads its own frame of a video', async ({ tab, site }) => {
  const player = await openPlayer(tab, site);
  const video = fileChannel(site, 'video', 'grey-8-per-frame.webm');
  const greys = [
    (await player.draw(sketchOf(['Image', image('c = texture(iChannel0, p);'), video]))).centre[0],
  ];
  while (greys.length < 24) greys.push((await player.after()).centre[0]);
  expect(greys.map((grey) => Math.round(grey / 8))).toEqual(greys.map((_, step) => step >> 1));
});

test('a video that a phone filmed upright stands upright', async ({ tab, site }) => {
  const player = await openPlayer(tab, site);
  const video = fileChannel(site, 'video', 'turned-20-per-frame.mp4');
  const isRed = (y) => `texture(iChannel0, vec2(.2, ${y})).r > .7`;
  const source = greenIf(`iChannelResolution[0].xy == vec2(16, 32) && ${isRed(0.8)} && !(${isRed(0.2)})`);
  expect((await player.draw(sketchOf(['Image', source, video]))).centre).toEqual(GREEN);
});

test('keys have the codes that they have in Chromium', async ({ tab, site }) => {
  const player = await openPlayer(tab, site);
  const source = image(`c = vec4(0);
    for (int key = 0; key < 256; key++) c.r += float(key) / 255. * texelFetch(iChannel0, ivec2(key, 0), 0).r;`);
  await player.draw(sketchOf(['Image', source, channel({ type: 'keyboard' })]));
  await tab.click('canvas');
  for (const [key, code] of Object.entries({ w: 87, ArrowLeft: 37, ';': 186, '=': 187, '-': 189 })) {
    await tab.keyboard.down(key);
    expect.soft((await player.after()).centre[0], key).toBe(code);
    await tab.keyboard.up(key);
  }
});

test('a Sound tab is silent until a click, and then plays every sample in order', async ({ tab, site }) => {
  const hear = await listenTo(tab);
  const player = await openPlayer(tab, site, { autoplay: true });
  const sound = 'vec2 mainSound(int n, float t) { return vec2(float(n & 511) / 512., -.125); }';
  expect(await player.errorsOf(sketchOf(['Image', greenIf('true')], ['Sound', sound]))).toEqual([]);
  expect(await hear(1)).toBeUndefined();
  await tab.click('canvas');
  // This is longer than a piece, so it holds a seam.
  const slips = async () => {
    const [left, right] = (await hear(20_000)) ?? [[0], [0]];
    return left.filter(
      (value, at) => Math.abs(value - ((left[0] + at / 512) % 1)) + Math.abs(right[at] + 0.125) > 1e-4,
    ).length;
  };
  await expect.poll(slips).toBe(0);
});
