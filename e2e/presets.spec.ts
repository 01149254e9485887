import { presetNames } from '../scripts/preset-folder.ts';
import { openApp, sizePreview, waitForEditor } from './support/app.ts';
import { buttonOf, openDialog } from './support/locators.ts';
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
  await sizePreview(page, 48, 27);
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
  const slider = page.getByRole('slider', { name: 'FIELD_OF_VIEW' });
  await slider.press('End');
  await lesson.getByRole('button', { name: 'Next' }).click();
  await expect(page).toHaveURL(/#preset=silhouette$/);
  await expect(buttonOf(page, 'Keep them')).toBeHidden();
  await lesson.getByRole('button', { name: 'Previous' }).click();
  await expect(slider).toHaveValue('140');
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await expect(lesson).toBeHidden();
});

test('the dialog has every thumbnail as it opens, starts no second renderer, and opens a preset', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openApp(page, '#preset=rays');
  await expect(buttonOf(page, 'Previous')).toBeDisabled();
  const dialog = await openDialog(page, 'Presets');
  const thumbnails = await dialog.locator('img').evaluateAll((images) =>
    Promise.all(
      images.map(async (image) => {
        await image.decode();
        const canvas = new OffscreenCanvas(32, 18).getContext('2d');
        canvas.drawImage(image, 0, 0, 32, 18);
        const colours = new Set(new Uint32Array(canvas.getImageData(0, 0, 32, 18).data.buffer));
        return { width: image.naturalWidth, isFlat: colours.size <= 20 };
      }),
    ),
  );
  expect(thumbnails).toEqual(presetNames().map(() => ({ width: 448, isFlat: false })));
  expect(page.workers().filter((worker) => /\/worker-/.test(worker.url()))).toHaveLength(1);
  const course = dialog.getByRole('list', { name: 'Raymarching course' });
  await expect(course.getByRole('button').first()).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+P');
  await page.getByRole('combobox', { name: 'Command' }).fill('presets');
  await page.keyboard.press('Enter');
  const card = course.getByRole('listitem').nth(1);
  const title = await card.locator('strong').textContent();
  await card.click();
  await expect(page.getByLabel('Title')).toHaveValue(title);
  await expect(page).toHaveURL(/#preset=silhouette$/);
});
