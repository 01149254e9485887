import { audit } from './support/access.ts';
import {
  expectPreviewColour,
  openApp,
  openCode,
  previewOf,
  readText,
  replaceText,
  sizePreview,
} from './support/app.ts';
import { alertOf } from './support/library.ts';
import { linkToCode } from './support/links.ts';
import { buttonOf, tabOf } from './support/locators.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

/** Has every kind of control, and something for every view of Inspect. */
const SAMPLE = `const float SIZE = 0.5; // [0, 1]
const vec2 AT = vec2(0.0, 0.0); // [-1, 1]
const vec3 TINT = vec3(1.0, 0.6, 0.2); // color
const bool LIT = true; // toggle
const int KIND = 0; // one of: ball, box
float map(vec3 p) { return length(p - vec3(AT, 0)) - SIZE; }
void mainImage(out vec4 c, vec2 p) {
  float t = 0.;
  for (int i = 0; i < 3; i++) t += map(vec3(p / 32., t - 2.));
  c = vec4(LIT && KIND == 0 ? TINT : vec3(0), t + sqrt(p.x - 2.));
}`;

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('axe finds nothing in any panel or dialog, in either theme', async ({ page }) => {
  await sizePreview(page, 32, 18);
  await openCode(page, SAMPLE);
  await buttonOf(page, 'AT pad').waitFor();
  await audit(page);

  const panel = page.getByRole('tabpanel');
  await tabOf(page, 'About').click();
  await panel.getByText('iResolution').waitFor();
  await audit(page, '[role=tabpanel]');

  await tabOf(page, 'Inspect').click();
  await buttonOf(page, 'Pixel').click();
  await panel.getByLabel('Pixel x').fill('1');
  await page.locator('.view-line', { hasText: 'float t' }).dblclick({ position: { x: 66, y: 8 } });
  const views = {
    Pixel: panel.getByLabel('Magnified pixels'),
    Expression: panel.getByLabel('Legend'),
    Values: panel.getByRole('listitem').first(),
    Ray: panel.getByRole('table'),
    Slice: panel.getByText('Steepest'),
    Cost: panel.getByLabel('Histogram'),
    NaN: panel.getByTestId('culprit'),
  };
  for (const [view, findings] of Object.entries(views)) {
    if (view !== 'Pixel') await buttonOf(page, view).click();
    await findings.waitFor();
    await audit(page, '[role=tabpanel]');
  }

  await tabOf(page, 'Channels').click();
  await press(page, 'ControlOrMeta+S');
  const dialog = page.getByRole('dialog');
  const dialogs = {
    Open: 'Choose a file',
    Presets: 'Gallery',
    Library: 'just now',
    Export: 'Smooth edges',
    Share: 'Copy embed code',
    'Earlier versions': 'Kept by you',
    'Settings and shortcuts': 'Word wrap',
    Commands: 'New sketch',
    'Choose iChannel0': 'Keyboard',
  };
  for (const [opener, text] of Object.entries(dialogs)) {
    await buttonOf(page, opener).press('Enter');
    await dialog.getByText(text).first().waitFor();
    await audit(page, 'dialog');
    await press(page, 'Escape');
    await expect(buttonOf(page, opener), 'the focus comes back').toBeFocused();
  }
});

test('nor on a phone, where the picture is above the code, in errors, or in an embed', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openApp(page, '#preset=mesh');
  const picture = await previewOf(page).boundingBox();
  const code = await page.locator('.monaco-editor').first().boundingBox();
  expect(picture.width).toBe(390);
  expect(code.y).toBeGreaterThan(picture.y + picture.height);
  await expect(buttonOf(page, 'Share')).toBeInViewport({ ratio: 1 });

  const lesson = page.getByRole('region', { name: 'Lesson' });
  await expect(lesson).toContainText('No rays here');
  await tabOf(page, 'Controls').click();
  await page.getByLabel('Mesh settings').waitFor();
  await page.getByLabel('Time, sound, size').click();
  await page.getByTitle('Size and scale').click();
  await page.getByRole('combobox', { name: 'Scale' }).waitFor();
  await audit(page);

  await page.setViewportSize({ width: 1000, height: 640 });
  await page.goto(`./${linkToCode('void mainImage(out vec4 c, vec2 p) { float a = 1; }')}`);
  await page.getByLabel('Problems').waitFor();
  await page.goto('./#v1=cut');
  await alertOf(page).waitFor();
  await tabOf(page, 'Channels').click();
  await buttonOf(page, 'Choose iChannel0').click();
  await buttonOf(page, 'Webcam').click();
  await buttonOf(page, 'Add a tab').click();
  await page.getByRole('menu').waitFor();
  await audit(page);

  await page.goto(`./?embed${linkToCode(SAMPLE)}`);
  await expect(page.getByText('is loading')).toBeHidden();
  await audit(page);
});

test('the keyboard alone reaches and works everything', async ({ page }) => {
  await sizePreview(page, 32, 18);
  await openCode(page, SAMPLE);
  await buttonOf(page, 'AT pad').waitFor();
  // Time starts with the first picture, which would undo a seek made before it.
  await expectPreviewColour(page, [255, 153, 51]);
  const slider = (name) => page.getByRole('slider', { name, exact: true });
  const editor = page.getByRole('textbox', { name: 'Shader code' });

  /** Goes only forward, so this also checks the order. Each stop on the way must show its focus. */
  async function tabTo(target) {
    // Tab would pass the place of a panel that is still loading.
    await target.waitFor({ state: 'attached' });
    for (let stop = 0; stop < 30; stop++) {
      await press(page, 'Tab');
      const [isThere, isMarked] = await target.evaluate((element) => {
        const { outlineStyle, boxShadow } = getComputedStyle(document.activeElement);
        const hasCaret = document.activeElement.closest('.monaco-editor') !== null;
        return [
          element === document.activeElement,
          outlineStyle !== 'none' || boxShadow !== 'none' || hasCaret,
        ];
      });
      expect(isMarked).toBe(true);
      if (isThere) return;
    }
    throw new Error(`Tab does not reach ${target}`);
  }

  await tabTo(buttonOf(page, 'Add a tab'));
  await press(page, 'Enter');
  await expect(page.getByRole('menuitem', { name: 'Add Common' })).toBeFocused();
  await press(page, 'Enter');
  await expect(editor).toBeFocused();
  await press(page, 'Escape', 'Shift+Tab');
  await expect(buttonOf(page, 'Earlier versions')).toBeFocused();
  await tabOf(page, 'Common').press('Shift+ArrowLeft');
  await expect(page.getByRole('tablist', { name: 'Passes' }).getByRole('tab')).toHaveText([
    'Common',
    'Image',
  ]);
  await press(page, 'ArrowRight');
  await expect(tabOf(page, 'Image')).toBeFocused();

  await tabTo(editor);
  await press(page, 'Tab', 'Escape');
  await tabTo(page.getByRole('separator'));
  await press(page, 'ArrowRight');
  await expect(page.getByRole('separator')).toHaveAttribute('aria-valuenow', '52');
  await tabTo(slider('Time'));
  await press(page, 'ArrowRight', 'Shift+ArrowRight');
  await expect(page.getByRole('timer')).toHaveText('1.10 s');
  await tabTo(slider('SIZE'));
  await press(page, 'End');
  await tabTo(buttonOf(page, 'AT pad'));
  await press(page, 'Shift+ArrowUp');
  await tabTo(page.getByLabel('TINT', { exact: true }));
  await tabTo(page.getByLabel('TINT green value'));
  await press(page, '0', 'Enter');
  await expectPreviewColour(page, [255, 0, 51]);

  await tabOf(page, 'Controls').focus();
  await press(page, 'ArrowRight', 'ArrowRight');
  await tabTo(buttonOf(page, 'Pixel'));
  await press(page, 'Enter');
  await page.getByRole('separator').focus();
  await tabTo(page.getByRole('application'));
  await press(page, 'ArrowRight');
  await expect(page.getByLabel('Pixel x')).toHaveValue('17');
  expect(await readText(page)).toMatch(/^ +const float SIZE = 1\.0*;.*\n.*vec2\(0\.0, 0\.[1-9]/);

  await buttonOf(page, 'Library').press('Enter');
  await page.getByRole('listitem').waitFor();
  await tabTo(buttonOf(page, 'Duplicate Untitled'));
  await press(page, 'Enter');
  await buttonOf(page, 'Untitled (copy)').waitFor();
  await press(page, 'Shift+Tab', 'Shift+Tab', 'ArrowLeft', 'Enter');
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Untitled (copy)');
  await expect(buttonOf(page, 'Library')).toBeFocused();

  await buttonOf(page, 'Presets').press('Enter');
  const cards = page.getByRole('list', { name: 'Gallery' }).getByRole('button');
  await expect(cards.first()).toBeFocused();
  await press(page, 'ArrowRight', 'ArrowDown');
  await expect(cards.nth(6), 'the second card of the second row of five').toBeFocused();
});

test('the keys work the pointer, from a stop apart from a Scene’s own', async ({ page }) => {
  await sizePreview(page, 200, 100);
  await openCode(page, 'void mainImage(out vec4 c, vec2 p) { c = vec4(iMouse.xyz / 255., 1); }');
  const pointer = page.getByRole('button', { name: 'Pointer:' });
  await pointer.waitFor();
  await page.getByRole('separator').press('Tab');
  await expect(pointer).toHaveCSS('opacity', '1');
  await press(page, 'Shift+ArrowLeft', 'Space', 'ArrowRight', 'Shift+ArrowUp');
  await expectPreviewColour(page, [82, 60, 80]);
  await press(page, 'Space', 'ArrowUp');
  await expectPreviewColour(page, [82, 60, 0]);

  await replaceText(page, 'float map(vec3 p) { return length(p) - 1.; }');
  await expect(previewOf(page)).toHaveAttribute('tabindex', '0');
  await previewOf(page).press('Tab');
  await expect(pointer).toBeFocused();
  await press(page, 'Space', 'ArrowRight', 'Tab');
  await expect(pointer).toHaveAttribute('aria-pressed', 'false');
});

test('with reduced motion a sketch opens paused and drawn, follows edits, and nothing fades', async ({
  page,
}) => {
  const clock = (green) => `void mainImage(out vec4 c, vec2 p) { c = vec4(iTime, ${green}. / 255., 0, 1); }`;
  await sizePreview(page, 32, 18);
  await openCode(page, clock(40));
  await expectPreviewColour(page, [0, 40, 0]);
  await replaceText(page, clock(80));
  await expectPreviewColour(page, [0, 80, 0]);
  await expect(page.getByRole('timer')).toHaveText('0.00 s');
  const fading = await page.evaluate(() =>
    [...document.querySelectorAll('*')]
      .filter((element) => getComputedStyle(element).transitionDuration !== '0s')
      .map(({ className }) => className),
  );
  expect(fading).toEqual([]);

  await buttonOf(page, 'Play').click();
  await expectPreviewColour(page, [255, 80, 0]);
  await buttonOf(page, 'New').click();
  await expect(buttonOf(page, 'Play')).toBeVisible();
});

test('Help fits a phone, leads to its contents, and axe finds nothing in it', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('./help/embedding.html');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await audit(page);
  await page.getByRole('link', { name: 'Contents' }).click();
  await expect(page.getByRole('navigation').getByRole('link').first()).toBeInViewport();
});
