import { pathToFileURL } from 'node:url';
import { framesOf, soundOf } from '../support/ffmpeg.ts';
import { linkToTabs } from '../support/links.ts';
import { reading, texel } from '../support/passes.ts';
import { image } from '../support/shaders.ts';
import { expectColour, exportFile, openApp } from './support/app.ts';
import { expect, test } from './support/test.ts';

const SIZE = { Width: 128, Height: 72 };

/** Orange above, and below a grey that counts the frames. The left side sounds at 441 Hz. */
const LINK = linkToTabs(
  [
    'Image',
    image(`c = p.y > iResolution.y * .4 ? vec4(.8, .4, 0, 1) : ${texel(0)} * 20. / 255.;`),
    reading('Buffer A'),
  ],
  ['Buffer A', image(`c = ${texel(0)} + 1.;`), reading('Buffer A')],
  [
    'Sound',
    'vec2 mainSound(int n, float t) { return vec2(.5 * sin(6.2831853 * float(n % 100) / 100.), 0); }',
  ],
);

const gap = (one: number[], other: number[]) =>
  Math.max(...other.map((value, at) => Math.abs(value - one[at])));

function expectTone(file: string) {
  const [left, right] = soundOf(file).map((side) => side.subarray(5000, 35_000));
  expect(left.filter((value, at) => value >= 0 && left[at - 1] < 0).length).toBeCloseTo(300, -0.5);
  expect(Math.max(...left)).toBeCloseTo(0.5, 1);
  expect(Math.max(...right)).toBeLessThan(0.03);
}

for (const [format, hasSound] of [
  ['MP4 video', true],
  ['WebM video', true],
  ['GIF animation', false],
]) {
  test(`${format} has every frame in its colours`, async ({ tab, site }) => {
    await openApp(tab, site, LINK);
    const file = await exportFile(tab, site, format, { ...SIZE, FPS: 10, Duration: 1 });
    const frames = framesOf(file);
    expect(frames).toHaveLength(10);
    for (const [index, { at }] of frames.entries()) {
      expect(gap(at(64, 10), [204, 102, 0]), `${at(64, 10)}`).toBeLessThanOrEqual(5);
      expect(gap(at(64, 66), Array(3).fill(20 * (index + 1))), `${at(64, 66)}`).toBeLessThanOrEqual(5);
    }
    if (hasSound) expectTone(file);
  });
}

test('a PNG is exact, a WAV has the tone, and an HTML page plays from the disk', async ({ tab, site }) => {
  await openApp(tab, site, LINK);
  const [picture] = framesOf(await exportFile(tab, site, 'PNG picture', { ...SIZE, Time: 0 }));
  expect([picture.at(0, 0), picture.at(127, 71)]).toEqual([
    [204, 102, 0, 255],
    [20, 20, 20, 255],
  ]);
  expectTone(await exportFile(tab, site, 'WAV sound', { Duration: 1 }));
  await tab.goto(pathToFileURL(await exportFile(tab, site, 'HTML page')).href);
  await expectColour(tab, [204, 102, 0], 'canvas');
});
