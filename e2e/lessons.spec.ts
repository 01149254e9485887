// What each lesson of the course says, checked on its pixels.
import { largestDifference } from './support/picture.ts';
import { openPlayer } from './support/player.ts';
import { drawPreset } from './support/presets.ts';
import { expect, test } from './support/test.ts';

const SIZE = { width: 160, height: 90 };
/** Odd sides put one pixel exactly in the middle. */
const FINE = { width: 321, height: 181 };

const isOrange = ([red, , blue]: number[]) => red > 2 * blue;
const isBlue = ([red, , blue]: number[]) => blue > 2 * red;
const isCream = ([red, , blue]: number[]) => red > 215 && blue > 195;
const light = ([red, green, blue]: number[]) => red + green + blue;

const rowOf = ({ width, at }, y: number) => Array.from({ length: width }, (_, x) => at(x, y));
const columnOf = ({ height, at }, x: number) => Array.from({ length: height }, (_, y) => at(x, y));
const runsOf = (flags: boolean[]) => flags.filter((flag, index) => flag && !flags[index - 1]).length;

test('rays: the ray 30 degrees aside is where the field of view puts it', async ({ page }) => {
  const player = await openPlayer(page, FINE);
  for (const degrees of [70, 100]) {
    const { at, centre } = await drawPreset(player, 'rays', { FIELD_OF_VIEW: degrees });
    const aside = (90.5 * Math.tan(Math.PI / 6)) / Math.tan((degrees * Math.PI) / 360);
    expect(largestDifference([128, 128, 255], centre)).toBeLessThan(3);
    expect(largestDifference([191, 128, 238], at(160.5 + aside, 90))).toBeLessThan(3);
  }
});

test('silhouette: the radius agrees with the geometry, and too few steps fall short', async ({ page }) => {
  const player = await openPlayer(page, FINE);
  const radiusAt = async (pose) => {
    const row = rowOf(await drawPreset(player, 'silhouette', pose), 90);
    return row.filter((pixel) => light(pixel) < 45).length / 2;
  };
  for (const [RADIUS, CAMERA_DISTANCE] of [
    [0.5, 8],
    [1.2, 3.5],
  ]) {
    const expected = FINE.height * Math.tan(Math.asin(RADIUS / CAMERA_DISTANCE));
    expect(Math.abs((await radiusAt({ RADIUS, CAMERA_DISTANCE })) - expected)).toBeLessThan(1);
  }
  expect(await radiusAt({ STEPS: 6 })).toBeLessThan(0.9 * (await radiusAt({})));
});

test('normals: they face the camera in the middle of the sphere, and outwards around it', async ({
  page,
}) => {
  const { centre, at } = await drawPreset(await openPlayer(page, { width: 161, height: 91 }), 'normals');
  expect(largestDifference([128, 128, 255], centre)).toBeLessThan(2);
  expect(at(98, 45)[0]).toBeGreaterThan(215);
  expect(at(62, 45)[0]).toBeLessThan(40);
  expect(at(80, 27)[1]).toBeGreaterThan(215);
});

test('sphere: the side that faces the light is brighter', async ({ page }) => {
  const player = await openPlayer(page, SIZE);
  for (const side of [-1, 1]) {
    const { at } = await drawPreset(player, 'sphere', { LIGHT_ANGLE: 90 * side });
    expect(at(80 + 18 * side, 45)[0]).toBeGreaterThan(2 * at(80 - 18 * side, 45)[0]);
  }
});

test('smooth-union: at zero it equals union, and a blend bridges the gap', async ({ page }) => {
  const player = await openPlayer(page, SIZE);
  const union = await drawPreset(player, 'union', { SEPARATION: 1.4 });
  const unblended = await drawPreset(player, 'smooth-union', { SEPARATION: 1.4, BLEND: 0 });
  expect([isOrange(union.at(62, 40)), isBlue(union.at(106, 38))]).toEqual([true, true]);
  expect(largestDifference(union.data, unblended.data)).toBeLessThanOrEqual(1);

  const bodies = async (BLEND: number) => {
    const row = rowOf(await drawPreset(player, 'smooth-union', { SEPARATION: 2.1, BLEND }), 36);
    return runsOf(row.map((pixel) => light(pixel) > 200));
  };
  expect([await bodies(0), await bodies(1.2)]).toEqual([2, 1]);
});

test('scene: the shadow has a soft edge, and the blend fills the notch', async ({ page }) => {
  const player = await openPlayer(page, FINE);
  const floor = columnOf(await drawPreset(player, 'scene'), 130)
    .slice(133, 165)
    .map(([, green]) => green);
  const [shadow, lit] = [Math.min(...floor), Math.max(...floor)];
  expect(shadow).toBeLessThan(0.5 * lit);
  expect(floor.filter((green) => green > shadow + 12 && green < lit - 30).length).toBeGreaterThan(2);

  // Above the place where the ball meets the box there is sky, until the blend fills it.
  const isSky = async (BLEND: number) => (await drawPreset(player, 'scene', { BLEND })).at(165, 46)[0] < 200;
  expect([await isSky(0), await isSky(0.9)]).toEqual([true, false]);
});

test('motion: speed scales time, and without reach all is still', async ({ page }) => {
  const player = await openPlayer(page, SIZE);
  const apart = async (first, second) =>
    largestDifference(
      (await drawPreset(player, 'motion', first)).data,
      (await drawPreset(player, 'motion', second)).data,
    );
  expect(await apart({}, { seconds: 1 })).toBeGreaterThan(100);
  expect(await apart({ SPEED: 2, seconds: 1 }, { SPEED: 1, seconds: 2 })).toBeLessThanOrEqual(1);
  expect(await apart({ REACH: 0 }, { REACH: 0, seconds: 1 })).toBeLessThanOrEqual(1);
});

test('csg: each operation keeps the right part of each solid', async ({ page }) => {
  const { at } = await drawPreset(await openPlayer(page, SIZE), 'csg', { OFFSET: 0.7, SMOOTHNESS: 0 });
  const paintAt = (x: number, y: number) =>
    isOrange(at(x, y)) ? 'ball' : isBlue(at(x, y)) ? 'cube' : 'nothing';
  const row = (y: number) => [32, 80, 128].map((x) => paintAt(x, y));
  expect(row(20), 'only in the ball').toEqual(['ball', 'nothing', 'nothing']);
  expect(row(58), 'only in the cube').toEqual(['cube', 'nothing', 'cube']);
  expect(paintAt(80, 34), 'in both').toBe('cube');
});

test('shell: the cut crosses twelve walls, as wide as the thickness says', async ({ page }) => {
  const player = await openPlayer(page, FINE);
  for (const THICKNESS of [0.04, 0.08]) {
    const cut = rowOf(await drawPreset(player, 'shell', { THICKNESS }), 78).map(isCream);
    expect(runsOf(cut)).toBe(12);
    // A unit is about 52 pixels there.
    expect(Math.abs(cut.filter(Boolean).length / 12 - 2 * THICKNESS * 52)).toBeLessThan(1.5);
  }
});

test('distance-2d: fill inside, stroke on the edge, and corners that round off', async ({ page }) => {
  const player = await openPlayer(page, { width: 200, height: 200 });
  const paints = async (ROUNDNESS: number) => {
    const { at } = await drawPreset(player, 'distance-2d', { SIZE: 0.5, STROKE_WIDTH: 0.1, ROUNDNESS });
    const paint = (pixel) => (isCream(pixel) ? 'stroke' : isOrange(pixel) ? 'fill' : 'outside');
    return [at(43, 100), at(45, 100), at(54, 100), at(56, 100), at(58, 142)].map(paint);
  };
  expect(await paints(0)).toEqual(['outside', 'stroke', 'stroke', 'fill', 'fill']);
  expect(await paints(1)).toEqual(['outside', 'stroke', 'stroke', 'fill', 'outside']);
});

test('lens-blur: the outline is soft under the pointer and sharp far from it', async ({ page }) => {
  const player = await openPlayer(page, FINE);
  await drawPreset(player, 'lens-blur');
  const [left, right] = [86, 235];
  for (const [near, far] of [
    [left, right],
    [right, left],
  ]) {
    await page.mouse.move(near, 90);
    await player.step();
    const row = rowOf(await player.pixels(), 90);
    const widthAt = (x: number) => row.slice(x - 30, x + 30).filter(([red]) => red > 90).length;
    expect(widthAt(near)).toBeGreaterThan(15);
    expect([2, 3, 4]).toContain(widthAt(far));
  }
});
