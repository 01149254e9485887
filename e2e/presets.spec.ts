import { presetNames } from '../scripts/preset-folder.ts';
import { openApp, waitForEditor } from './support/app.ts';
import { openPlayer } from './support/player.ts';
import { drawPreset, pixelsOf } from './support/presets.ts';
import { expect, test } from './support/test.ts';

for (const name of presetNames()) {
  test(`${name} has no holes at either end of its sliders, at the start and ten minutes in`, async ({
    page,
  }) => {
    const player = await openPlayer(page, { width: 128, height: 72 });
    const lowest = pixelsOf(await drawPreset(player, name, { ends: 'low' }));
    const highest = pixelsOf(await drawPreset(player, name, { ends: 'high', seconds: 600 }));
    for (const pixels of [lowest, highest]) {
      // A NaN comes out black.
      expect(pixels.filter(([red, green, blue]) => red + green + blue === 0).length).toBe(0);
      expect(new Set(pixels.map(String)).size).toBeGreaterThan(100);
    }
  });
}

test('a first visit opens the scene, whose lesson leads on and outlasts an edit', async ({ page }) => {
  const lesson = page.getByRole('region', { name: 'Lesson' });
  await openApp(page);
  await expect(page).toHaveURL(/#preset=scene$/);
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(lesson).toContainText('This whole picture comes from the function map');

  await lesson.getByRole('button', { name: 'Previous' }).click();
  await expect(page).toHaveURL(/#preset=smooth-union$/);
  await expect(lesson).toContainText('the crease becomes a neck');

  await page.locator('.monaco-editor').first().click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(' ');
  await expect(page).toHaveURL(/#v1=/);
  await expect(lesson).toContainText('the crease becomes a neck');
  await page.reload();
  await waitForEditor(page);
  await expect(lesson).toContainText('the crease becomes a neck');

  await lesson.getByRole('button', { name: 'Melting together' }).click();
  await expect(lesson).not.toContainText('the crease becomes a neck');
  await lesson.getByRole('button', { name: 'Next' }).click();
  await expect(page).toHaveURL(/#preset=scene$/);
  await lesson.getByRole('button', { name: 'A first scene' }).click();
  await lesson.getByRole('button', { name: 'Start from lesson 1' }).click();
  await expect(page).toHaveURL(/#preset=rays$/);
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await expect(lesson).toBeHidden();
});

test('the dialog has every thumbnail as it opens, and starts no second renderer', async ({ page }) => {
  await openApp(page, '#preset=rays');
  await expect(page.getByRole('button', { name: 'Previous', exact: true })).toBeDisabled();
  const renderers = () => page.workers().filter((worker) => /\/worker-/.test(worker.url())).length;
  await page.getByRole('button', { name: 'Presets' }).click();
  const dialog = page.getByRole('dialog', { name: 'Presets' });
  await dialog.waitFor();
  const widths = await dialog
    .locator('img')
    .evaluateAll((images) =>
      Promise.all(images.map((image) => image.decode().then(() => image.naturalWidth))),
    );
  expect(widths).toEqual(presetNames().map(() => 448));
  expect(renderers()).toBe(1);
  const course = dialog.getByRole('list', { name: 'Raymarching course' });
  await expect(course.getByRole('button').first()).toHaveAttribute('aria-current', 'true');
});
