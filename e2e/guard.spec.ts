import { reading, sketchOf, texel } from './support/passes.ts';
import { openPlayer, pretendGpu } from './support/player.ts';
import { GREEN, greenIf, image } from './support/shaders.ts';
import { expect, test } from './support/test.ts';

async function cutsOnlyWhatIsTooLong(page) {
  const player = await openPlayer(page, { width: 40, height: 20 });
  const counting = (most) =>
    greenIf(
      `n == limit`,
      `int n = 0, limit = p == vec2(20.5, 9.5) ? ${most} + iFrame : 3;\nwhile (n < limit) n++;`,
    );
  await player.load(counting(1_000_000));
  expect(await player.step()).toEqual([]);
  expect((await player.pixels()).centre).toEqual(GREEN);
  await player.load(counting(2_000_000));
  expect(await player.step()).toMatchObject([{ line: 3, column: 1, code: 'loop' }]);
}

test('a pixel may take a million iterations, and not two', ({ page }) => cutsOnlyWhatIsTooLong(page));

test('the same holds where WebGL runs on a GPU', async ({ page, context }) => {
  await pretendGpu(context);
  await cutsOnlyWhatIsTooLong(page);
});

test('marks the endless loop, not those around, in or after it', async ({ page }) => {
  const player = await openPlayer(page, { width: 16, height: 8 });
  const body = `#define SPIN while (c.x < 2.)
    for (int i = iFrame; i < 9; i++)
      SPIN
        for (int j = 0; j < 4; j++) c.x = sin(c.x + p.x);
    for (int i = iFrame; i < 9; i++) c.y++;
    if (c.x < 5.) discard;`;
  await player.load(image(body));
  expect(await player.step()).toMatchObject([{ line: 2, column: 14, length: 5 }]);
});

test('a cut frame is not shown and advances no buffer', async ({ page }) => {
  const player = await openPlayer(page);
  const hangWhilePressed = `c = ${texel(0)} / 255.;\nwhile (iMouse.z > 0. && c.a < 2.) c.a = sin(c.a);`;
  await player.load(
    sketchOf(
      ['Image', image(hangWhilePressed), reading('Buffer A')],
      ['Buffer A', image(`c = ${texel(0)} + 1.;`), reading('Buffer A')],
    ),
  );
  await player.step(2);
  await page.mouse.move(9, 9);
  await page.mouse.down();
  expect(await player.step(2)).toHaveLength(2);
  expect((await player.shown()).centre[0]).toBe(2);
  await page.mouse.up();
  await player.step();
  expect((await player.pixels()).centre[0]).toBe(3);
});

test('changes no pixel of a chaotic shader', async ({ page }) => {
  await openPlayer(page);
  const text = `float random(inout float seed) { return fract(sin(seed += .1) * 43758.5); }
    ${image('float seed = p.x + p.y * 3.7, r; do r = random(seed); while (r > .5); c = vec4(r, random(seed), random(seed), 1);')}`;
  const [guarded, free] = await page.evaluate(async (text) => {
    const { createPlayer } = await import(new URL('player.js', location.href).href);
    const draw = async (guard) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 16 });
      const player = await createPlayer(canvas, { autoplay: false, guard });
      await player.load(text);
      await player.step();
      return [...(await player.readPixels()).data];
    };
    return [await draw(true), await draw(false)];
  }, text);
  expect(new Set(free).size).toBeGreaterThan(100);
  expect(guarded).toEqual(free);
});
