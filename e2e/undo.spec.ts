import { expectPreviewColour, expectText, openApp, readPreview, sizePreview } from './support/app.ts';
import { openTabs } from './support/code.ts';
import { tabOf } from './support/locators.ts';
import { expect, test } from './support/test.ts';

const IMAGE = `const float RED = 0.2; // [0, 1]
void mainImage(out vec4 c, vec2 p) { c = vec4(RED, GREEN, 0, 1); }
`;
const COMMON = 'const float GREEN = 0.2; // [0, 1]\n';
const [UNDO, REDO] = ['ControlOrMeta+Z', 'ControlOrMeta+Shift+Z'];

test('one history covers typing, sliders and fields in all tabs, and shows the tab that it changes', async ({
  page,
}) => {
  const { keyboard } = page;
  await openTabs(page, { Image: IMAGE, Common: COMMON });
  await tabOf(page, 'Common').click();
  await page.locator('.view-lines').first().click();
  await keyboard.press('ControlOrMeta+End');
  await keyboard.type('// two words');
  await tabOf(page, 'Image').click();
  await page.getByRole('slider', { name: 'RED' }).fill('1');
  const field = page.getByLabel('GREEN value');
  await field.fill('0.6');
  await keyboard.press('Enter');
  await expectPreviewColour(page, [255, 153, 0]);

  await keyboard.press(UNDO);
  await expectPreviewColour(page, [255, 51, 0]);
  await expect(field).toHaveValue('0.2');
  await expect(field).toBeFocused();
  await expect(tabOf(page, 'Common')).toHaveAttribute('aria-selected', 'true');
  await keyboard.press(UNDO);
  await expectPreviewColour(page, [51, 51, 0]);
  await expect(tabOf(page, 'Image')).toHaveAttribute('aria-selected', 'true');
  await keyboard.press(UNDO);
  await expectText(page, `${COMMON}// two`);

  await keyboard.press('ControlOrMeta+Home');
  await keyboard.press(REDO);
  await keyboard.type('!');
  await expectText(page, `${COMMON}// two words!`);

  // A cancelled drag leaves no step, so the next undo is the typed sign's.
  const box = await page.locator('.view-lines').getByText('0.2').boundingBox();
  await keyboard.down('Alt');
  await page.mouse.move(box.x + 8, box.y + 8);
  await page.mouse.down();
  await page.mouse.move(box.x + 48, box.y + 8, { steps: 4 });
  await expectPreviewColour(page, [51, 102, 0]);
  await keyboard.press('Escape');
  await page.mouse.up();
  await keyboard.up('Alt');
  await keyboard.press(UNDO);
  await expectText(page, `${COMMON}// two words`);

  await page.getByLabel('Title').click();
  await keyboard.type('x');
  await keyboard.press(UNDO);
  await expect(page.getByLabel('Title')).not.toHaveValue(/x/);
  await expectText(page, `${COMMON}// two words`);
});

test('formatting long code, and its undo, leave the caret and the view where they were', async ({ page }) => {
  const lines = Array.from({ length: 200 }, (_, at) => `float f${at}(float x){return x*${at}.;}`);
  await openTabs(page, { Image: `${lines.join('\n')}\n${COMMON}${IMAGE}\n\n\n// end  ` });
  await page.keyboard.press('ControlOrMeta+Home');
  for (let down = 0; down < 102; down++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Shift+Alt+F');
  const shown = page.locator('.view-lines').first();
  await expect(shown).toContainText(/x\s\*\s100\./);
  await page.keyboard.press(UNDO);
  await page.keyboard.type('/**/');
  await expect(shown).toContainText(/\/\*\*\/.*f102/);
  await expect(shown).toContainText('x*100.');
});

test('a drag of the camera, and one of a mesh slider, is one undo', async ({ page }) => {
  const picture = async () => (await readPreview(page)).data.join();
  await sizePreview(page, 64, 36, { stride: 1 });
  await openTabs(page, { Image: 'float map(vec3 p) { return length(p - vec3(1, 0, 0)) - 1.; }' });
  await page.getByLabel('Dialect').selectOption('Scene');
  await expect(page.getByText('Compiled')).toBeVisible();
  const canvas = page.getByLabel('Preview', { exact: true }).and(page.locator('canvas'));
  await expect.poll(async () => new Set((await readPreview(page)).data).size).toBeGreaterThan(20);
  const before = await picture();
  const { x, y } = await canvas.boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 15, { steps: 5 });
  await page.mouse.up();
  await expect.poll(picture).not.toBe(before);
  await page.keyboard.press(UNDO);
  await expect.poll(picture).toBe(before);

  await openApp(page, '#preset=mesh');
  const slider = page.getByRole('slider', { name: 'Rotate z' });
  const start = await slider.inputValue();
  await slider.dragTo(slider, { sourcePosition: { x: 5, y: 5 }, targetPosition: { x: 20, y: 5 }, steps: 4 });
  await expect(slider).not.toHaveValue(start);
  await page.keyboard.press(UNDO);
  await expect(slider).toHaveValue(start);
});
