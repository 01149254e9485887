import {
  expectPreviewColour,
  expectText,
  openCode,
  readText,
  replaceText,
  solidShader,
} from './support/app.ts';
import { buttonOf, problemsOf } from './support/locators.ts';
import { expect, test } from './support/test.ts';

const RED = solidShader([255, 0, 0]);
const GREEN = solidShader([0, 255, 0]);

test('an edit shows at once; an error keeps the picture, marks its line and leads there', async ({
  page,
}) => {
  await openCode(page, RED);
  await expectPreviewColour(page, [255, 0, 0]);
  await replaceText(page, GREEN);
  await expectPreviewColour(page, [0, 255, 0]);
  await expect(page.getByText(/Compiled in \d+ ms/)).toBeVisible();
  await expect(page.getByText(`${GREEN.length} characters`)).toBeVisible();

  const broken = `// one\n\nfloat f() { return nonsense; }\n${RED}`;
  await replaceText(page, broken);
  const problem = problemsOf(page).getByRole('button').first();
  await expect(problem).toHaveText(/Line\s+3.*nonsense/s);
  await expect(page.locator('.error-line-number')).toHaveText('3');
  await expectPreviewColour(page, [0, 255, 0]);

  await problem.click();
  await page.keyboard.press('ControlOrMeta+/');
  await expectPreviewColour(page, [255, 0, 0]);
  await expect(problem).toBeHidden();
  await expect(page.locator('.squiggly-error')).toHaveCount(0);
  await expectText(page, broken.replace('float f', '// float f'));
});

test('a sketch that has never compiled says why there is no picture', async ({ page }) => {
  const hint = page.getByText('The picture appears once the code runs.');
  await openCode(page, `${RED} oops`);
  await expect(hint).toBeVisible();
  await replaceText(page, GREEN);
  await expectPreviewColour(page, [0, 255, 0]);
  await replaceText(page, `${GREEN} oops`);
  await expect(problemsOf(page)).toContainText('oops');
  await expect(hint).toBeHidden();
});

test('compiling by hand waits for Alt+Enter, and the switch outlives a reload', async ({ page }) => {
  await openCode(page, RED);
  const automatic = page.getByRole('switch', { name: 'Compile as you type' });
  await automatic.uncheck();
  await replaceText(page, GREEN);
  await expect(page.getByText('Edited since the last compile')).toBeVisible();
  await expectPreviewColour(page, [255, 0, 0]);
  await page.keyboard.press('Alt+Enter');
  await expectPreviewColour(page, [0, 255, 0]);
  await page.reload();
  await expect(automatic).not.toBeChecked();
});

test('find, cursors and folding work, and undo stops at the sketch that is open', async ({ page }) => {
  await openCode(page, RED.replaceAll('\n', '\r\n'));
  await page.locator('.monaco-editor').first().click();
  await page.keyboard.press('ControlOrMeta+F');
  await page.keyboard.type('color');
  await expect(page.locator('.matchesCount')).toHaveText(/of 2/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+Shift+L');
  await page.keyboard.type('paint');
  await expectText(page, RED.replaceAll('color', 'paint'));

  await page.keyboard.press('ControlOrMeta+P');
  await page.getByRole('combobox', { name: 'Command' }).fill('editor: fold all');
  await page.getByRole('option', { name: 'Editor: Fold All', exact: true }).click();
  await expect(page.locator('.view-lines').first()).not.toContainText('255');

  await buttonOf(page, 'New').click();
  await expect.poll(() => readText(page)).not.toContain('paint');
  const fresh = await readText(page);
  await page.keyboard.press('ControlOrMeta+Z');
  await expectText(page, fresh);
});

test('restoring a version is an edit that can be undone', async ({ page }) => {
  await openCode(page, RED);
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText('Kept as a version.')).toBeVisible();
  await replaceText(page, GREEN);
  await page.getByRole('button', { name: 'Earlier versions' }).click();
  await page.getByRole('button', { name: 'Kept by you' }).click();
  await page.getByRole('button', { name: 'Restore' }).click();
  await expectText(page, RED);
  await page.keyboard.press('ControlOrMeta+Z');
  await expectText(page, GREEN);
  await expectPreviewColour(page, [0, 255, 0]);
});
