import { reading, sketchOf, texel } from '../support/passes.ts';
import { image } from '../support/shaders.ts';
import { readCanvas } from './support/picture.ts';
import { openPlayer } from './support/player.ts';
import { expect, test } from './support/test.ts';

// Where the driver is not software, frames and the loop guard's flags take other paths.
test.use({ renderer: 'Radeon R9 200 Series' });

const COUNTER = sketchOf(
  [
    'Image',
    `uniform float u_gain; // = 1 [0, 9]\n${image(`c = vec4(${texel(0)}.r * u_gain, floor(p), 255) / 255.;`)}`,
    reading('Buffer A'),
  ],
  ['Buffer A', image(`c = ${texel(0)} + 1.;`), reading('Buffer A')],
);

test('step, set, resize and rewind show on the canvas', async ({ tab, site }) => {
  const player = await openPlayer(tab, site);
  const corner = async () => (await readCanvas(tab)).at(0, 0);
  await player.draw(COUNTER, 3);
  expect(await corner()).toEqual([3, 0, 31]);
  await player.call('set', 'u_gain', 5);
  await player.call('resize', 20, 10);
  await player.after();
  expect(await corner()).toEqual([20, 0, 9]);
  await player.call('rewind');
  await player.after();
  expect(await corner()).toEqual([5, 0, 9]);
  await player.call('play');
  await expect.poll(async () => (await corner())[0]).toBe(255);
});

test('iMouse follows a drag', async ({ tab, site }) => {
  const player = await openPlayer(tab, site);
  await player.draw(image('c = vec4(iMouse.xyz, 255) / 255.;'));
  await tab.mouse.move(7, 9);
  await tab.mouse.down();
  await tab.mouse.move(30, 12);
  expect((await player.after()).centre).toEqual([30, 20, 7]);
});

test('a pixel that needs more than its first allowance gets it', async ({ tab, site }) => {
  const player = await openPlayer(tab, site);
  const counts = 'float x = p.x, n = 0.; for (; n < (p.y > 16. ? 2e4 : 0.); n++) x = cos(x);';
  expect((await player.draw(image(`${counts} c = vec4(n / 1e5, x > 0., 0, 1);`))).at(0, 0)).toEqual([
    51, 255, 0,
  ]);
});

test('a new worker goes on at the same time when one dies', async ({ tab, site }) => {
  await tab.evaluateOnNewDocument(() => {
    self.workers = [];
    self.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        self.workers.push(this);
      }
    };
  });
  const player = await openPlayer(tab, site);
  await player.draw(image('c = vec4(iTime * 60. / 255.);'), 8);
  await tab.evaluate('workers[0].terminate()');
  await expect.poll(() => tab.evaluate('workers.length')).toBe(2);
  expect([7, 8]).toContain((await player.after()).centre[0]);
});
