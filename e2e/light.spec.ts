import { sketchFromShader } from '../src/compile/fixtures/recognised.ts';
import { expandSketch } from '../src/compile/program/reading.ts';
import { writeSketchFile } from '../src/formats/json/file.ts';
import { openCode, readPreview, replaceText, sizePreview } from './support/app.ts';
import { CommandFolder } from './support/command.ts';
import { exportFile, PNG } from './support/export.ts';
import { framesOf } from './support/ffmpeg.ts';
import { largestDifference } from './support/picture.ts';
import { draw, openPlayer, pretendGpu } from './support/player.ts';
import { expect, test } from './support/test.ts';

const BALL = 'float map(vec3 p) { return length(p) - 1.; }';
const material = (code) => `void material(vec3 p, inout Material m) { ${code} }`;
const environment = (light) => `vec3 environment(vec3 d) { return ${light}; }`;
const RED_ABOVE_BLUE = environment('d.y > 0. ? vec3(1, 0, 0) : vec3(0, 0, 1)');

/** The byte that this much light gives. */
const byteOf = (light) => 255 * (1 - Math.exp(-1.35 * light)) ** (1 / 2.2);
const strongest = (colour) => 'rgb'[colour.indexOf(Math.max(...colour.slice(0, 3)))];

/** The mean of one channel over a square round a pixel. */
function meanAt(picture, x, y, channel, reach = 2) {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  const values = steps.flatMap((dx) => steps.map((dy) => picture.at(x + dx, y + dy)[channel]));
  return values.reduce((sum, value) => sum + value) / values.length;
}

test('the quick view shows metal, glass, glow and the environment, also once expanded', async ({ page }) => {
  const player = await openPlayer(page, { width: 64, height: 48 });
  const scene = [
    'uniform float metal, glass, glow;',
    BALL,
    material('m = Material(vec3(1), 0., metal, glass, 1.5, vec3(0, glow, 0));'),
    RED_ABOVE_BLUE,
  ].join('\n');
  const withValues = (...values) =>
    scene.replace(
      /.*/,
      ['metal', 'glass', 'glow'].map((name, at) => `uniform float ${name}; // = ${values[at]}.`).join('\n'),
    );
  const halves = async (...values) => {
    const picture = await draw(player, withValues(...values));
    return [picture.at(32, 16), picture.at(32, 32)].map(strongest).join('');
  };
  // A mirror shows the sky on top, and a ball of glass turns it over.
  expect([await halves(1, 0, 0), await halves(0, 0, 9), await halves(0, 1, 0)]).toEqual(['rb', 'gg', 'br']);
  const quick = await player.pixels();
  // There is no vignette.
  expect(Math.abs(quick.at(0, 47)[2] - byteOf(1))).toBeLessThan(1.1);
  const expanded = await draw(player, writeSketchFile(expandSketch(sketchFromShader(withValues(0, 1, 0)))));
  expect(largestDifference(expanded.data, quick.data)).toBeLessThanOrEqual(2);
});

test('a sketch keeps its own Material, and a misshapen material is explained', async ({ page }) => {
  const player = await openPlayer(page, { width: 32, height: 18 });
  const plain = await draw(player, BALL);
  const own = `struct Material { int id; };\n${material('m.id = 1;')}\nfloat environment(float x) { return x; }`;
  expect((await draw(player, `${own}\n${BALL}`)).data).toEqual(plain.data);
  const [error] = await player.load(`${BALL}\nvoid material(vec3 p, Material m) { m.metal = 1.; }`);
  expect(error).toMatchObject({ line: 2, message: expect.stringContaining('inout Material m') });
});

test('a traced film keeps energy for every kind of surface', async () => {
  // The frames go through three roughnesses of paint, metal and glass. The names are also the tracer's.
  const folder = new CommandFolder();
  folder.write({
    'a.glsl': `float scatter = 0., TAU = 1.;
      float reflect(float x) { return x; }
      float map(vec3 p) { return min(length(p) - 1., length(p - vec3(.9, .6, 0)) - reflect(.7)); }
      ${material('m = Material(vec3(1), float(iFrame % 3) / 2., float(iFrame / 3 == 1), float(iFrame / 3 == 2), 1.5, vec3(0));')}
      ${environment('vec3(.3)')}`,
  });
  const { stderr, status } = await folder.run(
    'render a.glsl -o a.mp4 --size 32x32 --fps 9 --duration 1 --trace 8',
  );
  expect(status, stderr).toBe(0);
  const frames = framesOf(folder.at('a.mp4'));
  folder.remove();
  expect(frames).toHaveLength(9);
  for (const { data } of frames) {
    const colours = data.filter((_, at) => at % 4 < 3);
    expect(
      largestDifference(
        colours,
        colours.map(() => byteOf(0.3)),
      ),
    ).toBeLessThanOrEqual(3);
  }
});

test('a nearly black floor with no gloss traces with no bright specks', async () => {
  const folder = new CommandFolder();
  folder.write({
    'a.glsl': `float map(vec3 p) { return p.y + 1.; }
      ${material('m.albedo = vec3(.004); m.roughness = 1.; m.ior = 1.;')}
      ${environment('vec3(10. * step(.92, dot(d, normalize(vec3(-.5, .75, .6)))))')}`,
  });
  const { stderr, status } = await folder.run('render a.glsl -o a.png --size 96x96 --trace 16');
  expect(status, stderr).toBe(0);
  const [{ data }] = framesOf(folder.at('a.png'));
  folder.remove();
  const floor = data.subarray(data.length / 2).filter((_, at) => at % 4 === 0);
  // The lamp's share of the sky, at its height, times its light and the albedo.
  const byte = byteOf(2 * (1 - 0.92) * 0.7 * 10 * 0.004);
  expect(
    largestDifference(
      floor,
      floor.map(() => byte),
    ),
  ).toBeLessThanOrEqual(8);
});

test('Export traces with the right amount of light, and leaves the background out', async ({ page }) => {
  await sizePreview(page, 32, 18);
  // A lamp of this size, straight above, gives the top of a white thing a light of 0.4.
  const lamp = environment('vec3(step(.98, d.y) * .4 / (1. - .98 * .98))');
  const slab = 'float map(vec3 p) { return max(length(p) - 1.2, p.y); }';
  await openCode(page, [slab, material('m.albedo = vec3(1); m.ior = 1.;'), lamp].join('\n'));
  const settings = { Width: 64, Height: 64, 'Keep transparency': true };
  for (const Trace of ['Off', '16 samples']) {
    const [picture] = framesOf(await exportFile(page, PNG, { ...settings, Trace }));
    expect([picture.centre[3], picture.at(1, 1)[3]], Trace).toEqual([255, 0]);
    expect(
      picture.data.some((byte, at) => at % 4 === 3 && byte > 40 && byte < 215),
      Trace,
    ).toBe(true);
    if (Trace !== 'Off') expect(Math.abs(meanAt(picture, 32, 32, 1) - byteOf(0.4))).toBeLessThan(2);
  }
});

for (const device of ['software', 'card'])
  test(`Trace refines at rest and gives way to edits, on ${device}`, async ({ page, context }) => {
    if (device === 'card') await pretendGpu(context);
    await sizePreview(page, 48, 32);
    const scene = (glow) => `const vec3 GLOW = vec3(${glow}); // color
float map(vec3 p) { return min(length(p) - 1., p.y + 1. + 0. * iTime); }
${material('m.albedo = vec3(.8); if (p.y > -.99) m.emission = 4. * GLOW;')}\n${environment('vec3(0)')}`;
    await openCode(page, scene('0, .5, 0'));
    await expect(page.getByLabel('GLOW', { exact: true })).toHaveValue('#00ba00');
    const floor = async (channel) => meanAt(await readPreview(page), 24, 27, channel);
    const count = page.getByText(/^[\d,]+ samples?$/);
    const toggle = page.getByRole('button', { name: 'Trace', exact: true });

    // Only a traced glow lights the floor. The picture depends on time, so it is paused.
    await toggle.click();
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
    await expect.poll(() => floor(1)).toBeGreaterThan(100);
    const first = await count.textContent();
    await expect(count).not.toHaveText(first);
    if (device === 'card') return;

    await replaceText(page, scene('.5, 0, 0'));
    await expect.poll(() => floor(0)).toBeGreaterThan(100);
    expect(await floor(1)).toBeLessThan(2);

    const halo = async () => (await readPreview(page)).at(24, 6)[0];
    const sharp = await halo();
    await page.getByRole('button', { name: 'Lens' }).click();
    await page.getByLabel('Focus').fill('25');
    await page.getByLabel('Blur').fill('100');
    await expect.poll(halo).toBeGreaterThan(sharp + 40);
    await page.keyboard.press('Escape');

    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(page.getByText('Pause to trace')).toBeVisible();
    await expect.poll(() => floor(0)).toBeLessThan(60);
    await page.getByRole('button', { name: 'Pause', exact: true }).click();
    await expect(count).toBeVisible();
    await toggle.click();
    await expect.poll(() => floor(0)).toBeLessThan(60);
  });
