import { readdirSync, readFileSync } from 'node:fs';
import type { Picture } from './support/picture.ts';
import { openPlayer } from './support/player.ts';
import { expect, test } from './support/test.ts';

const FOLDER = new URL('../presets/', import.meta.url);
const SIZE = { width: 160, height: 90 };
const SLIDER = /(const float (\w+) = )[^;]+(; +\/\/ \[(\S+), (\S+)\])/g;

const sourceOf = (name: string) => readFileSync(new URL(`${name}.glsl`, FOLDER), 'utf8');

const withSliders = (source: string, pick) =>
  source.replace(SLIDER, (whole, before, name, after, low, high) => {
    const value = pick(name, low, high);
    return value === undefined ? whole : `${before}float(${value})${after}`;
  });

async function draw(player, source: string): Promise<Picture> {
  expect(await player.load(source)).toEqual([]);
  expect(await player.step()).toEqual([]);
  return player.pixels();
}

const drawPreset = (player, name: string, values = {}) =>
  draw(
    player,
    withSliders(sourceOf(name), (slider) => values[slider]),
  );

const pixelsOf = ({ width, height, at }: Picture) =>
  Array.from({ length: width * height }, (_, index) => at(index % width, index / width));

const isOrange = ([red, , blue]: number[]) => red > 2 * blue;
const isBlue = ([red, , blue]: number[]) => blue > 2 * red;

for (const name of readdirSync(FOLDER)
  .filter((file) => file.endsWith('.glsl'))
  .map((file) => file.replace('.glsl', ''))) {
  test(`${name} has no holes at either end of its sliders, at the start and ten minutes in`, async ({
    page,
  }) => {
    const player = await openPlayer(page, SIZE);
    const lowest = withSliders(sourceOf(name), (_, low) => low);
    const highest = withSliders(sourceOf(name), (_, _low, high) => high).replaceAll(
      'iTime',
      '(iTime + 600.0)',
    );
    expect(lowest).not.toBe(sourceOf(name));
    for (const source of [lowest, highest]) {
      const pixels = pixelsOf(await draw(player, source));
      // A NaN comes out black.
      expect(pixels.filter(([red, green, blue]) => red + green + blue === 0)).toEqual([]);
      expect(new Set(pixels.map(String)).size).toBeGreaterThan(200);
    }
  });
}

test('sphere is brighter on the side that faces the light', async ({ page }) => {
  const player = await openPlayer(page, SIZE);
  for (const side of [-1, 1]) {
    const { at } = await drawPreset(player, 'sphere', { LIGHT_ANGLE: 90 * side });
    expect(at(80 + 18 * side, 45)[0]).toBeGreaterThan(2 * at(80 - 18 * side, 45)[0]);
  }
});

test('normals face the camera in the middle of the sphere, and outwards around it', async ({ page }) => {
  const { centre, at } = await drawPreset(await openPlayer(page, { width: 161, height: 91 }), 'normals');
  [128, 128, 255].forEach((value, channel) => expect(Math.abs(centre[channel] - value)).toBeLessThan(2));
  expect(at(98, 45)[0]).toBeGreaterThan(215);
  expect(at(62, 45)[0]).toBeLessThan(40);
  expect(at(80, 27)[1]).toBeGreaterThan(215);
});

test('csg keeps the right part of each solid', async ({ page }) => {
  const { at } = await drawPreset(await openPlayer(page, SIZE), 'csg', { OFFSET: 0.7, SMOOTHNESS: 0 });
  const paintAt = (x: number, y: number) =>
    isOrange(at(x, y)) ? 'ball' : isBlue(at(x, y)) ? 'cube' : 'nothing';
  const row = (y: number) => [32, 80, 128].map((x) => paintAt(x, y));
  expect(row(20), 'only in the ball').toEqual(['ball', 'nothing', 'nothing']);
  expect(row(58), 'only in the cube').toEqual(['cube', 'nothing', 'cube']);
  expect(paintAt(80, 34), 'in both').toBe('cube');
});
