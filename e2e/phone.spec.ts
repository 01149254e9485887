import { audit } from './support/access.ts';
import { expectPreviewColour, openApp, openCode, previewOf } from './support/app.ts';
import { buttonOf, tabOf } from './support/locators.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 340, height: 640 }, hasTouch: true, isMobile: true });

const CODE = 'void mainImage(out vec4 c, vec2 p) { c = vec4(0, 0, 1, 1);\n}';

const boxOf = async (locator) => {
  const { y, height } = await locator.boundingBox();
  return { height, bottom: Math.ceil(y + height) };
};

test('a phone has three bars that reach everything, and symbols above its keyboard', async ({ page }) => {
  await openCode(page, CODE);
  const code = page.locator('.monaco-editor').first();
  const bars = 640 - (await boxOf(code)).height - (await boxOf(previewOf(page))).height;
  expect(bars).toBeLessThan(3 * 42);
  for (const part of [buttonOf(page, 'Share'), buttonOf(page, 'Menu'), tabOf(page, 'About')])
    await expect(part).toBeInViewport({ ratio: 1 });

  await buttonOf(page, 'Pause').tap();
  await page.getByLabel('Time, sound, size').tap();
  await buttonOf(page, 'Rewind').tap();
  await expect(page.getByRole('timer')).toHaveText('0.00 s');
  await buttonOf(page, 'Menu').tap();
  await expect(page.getByLabel('Dialect')).toBeInViewport({ ratio: 1 });
  await audit(page);
  await buttonOf(page, 'Settings').tap();
  await buttonOf(page, 'Close').tap();

  // Android's keyboard shrinks the window.
  const symbols = page.getByRole('group', { name: 'Symbols' });
  const tap = async (...names) => {
    for (const name of names) await symbols.getByRole('button', { name, exact: true }).tap();
  };
  await expect(symbols).toBeHidden();
  await code.tap();
  await page.setViewportSize({ width: 340, height: 400 });
  await expect(buttonOf(page, 'Share')).toBeHidden();
  await expect.poll(async () => (await boxOf(code)).height).toBeGreaterThan(190);
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.press('Home');
  await page.keyboard.type('c');
  await tap('.');
  await page.keyboard.type('r');
  await tap('=', '(');
  await page.keyboard.type('1');
  await tap('.', ')', ';');
  await expectPreviewColour(page, [255, 0, 255]);
  await expect(code).toContainText('c.r=(1.);}');
  await tap('Move left', '*');
  await expect(code).toContainText('c.r=(1.)*;}');
  await tap('Undo');
  await expect(code).not.toContainText('*');
  await expect(page.getByLabel('Shader code')).toBeFocused();
  await audit(page);

  // Safari's shrinks and slides only the visual viewport.
  await page.setViewportSize({ width: 340, height: 640 });
  await page.evaluate(() => {
    Object.defineProperties(visualViewport, { height: { value: 330 }, offsetTop: { value: 100 } });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  await expect.poll(async () => (await boxOf(symbols)).bottom).toBe(430);
  await tap('Hide the keyboard');
  await expect(symbols).toBeHidden();
  await expect.poll(async () => (await boxOf(code)).bottom).toBe(640);
});

test('a phone on its side has the picture beside the code, also in a lesson', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 340 });
  await openApp(page, '#preset=circle');
  await buttonOf(page, 'Exercise').tap();
  await buttonOf(page, 'Compare').tap();
  const picture = await previewOf(page).boundingBox();
  expect(picture.height).toBeGreaterThan(140);
  expect(picture.x).toBeGreaterThan(333);
  await expect(previewOf(page)).toBeInViewport({ ratio: 0.99 });
  await expect(buttonOf(page, 'Menu')).toBeInViewport({ ratio: 1 });
  await audit(page);
});
