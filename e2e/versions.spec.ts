import AxeBuilder from '@axe-core/playwright';
import {
  expectPreviewColour,
  expectText,
  openCode,
  replaceText,
  sizePreview,
  solidShader,
} from './support/app.ts';
import { expectSaveState, thumbnailColourOf } from './support/library.ts';
import { buttonOf } from './support/locators.ts';
import { readCentre } from './support/picture.ts';
import { expect, test } from './support/test.ts';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

test('a version, or the link as it was opened, is compared with the present in code and in picture', async ({
  page,
}) => {
  await sizePreview(page, 48, 27);
  await openCode(page, solidShader(RED));
  await replaceText(page, solidShader(GREEN));
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText('Kept as a version.')).toBeVisible();
  await replaceText(page, 'broken');
  await replaceText(page, solidShader(BLUE));
  await page.getByRole('button', { name: 'Earlier versions' }).click();
  const dialog = page.getByRole('dialog');
  const rowOf = (name) => dialog.getByRole('button', { name });
  const expectPicture = (name, colour) =>
    expect.poll(() => readCentre(dialog.getByRole('img', { name }))).toEqual([...colour, 255]);

  await expect(dialog.getByText(/^No picture\. Image, line 1/)).toBeVisible();
  await rowOf('Kept by you').click();
  await expect(rowOf('Kept by you')).toContainText('Differs in 1 line');
  await expect(dialog.getByRole('deletion')).toHaveText([/0, 255, 0/]);
  await expect(dialog.getByRole('insertion')).toHaveText([/0, 0, 255/]);
  await expectPicture('Picture of this version', GREEN);
  await expectPicture('Present picture', BLUE);
  expect(await thumbnailColourOf(rowOf('Kept by you'))).toEqual(GREEN);
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);

  const wipe = dialog.getByRole('slider', { name: 'Wipe' });
  const box = await dialog.getByRole('img', { name: 'Present picture' }).boundingBox();
  await wipe.hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 5, box.y - 20);
  await page.mouse.up();
  await wipe.press('ArrowRight');
  await expect(wipe).toHaveAttribute('aria-valuetext', '25% Then, 75% Now');

  await rowOf('Restore').click();
  await expectPreviewColour(page, GREEN);
  await page.getByRole('button', { name: 'Earlier versions' }).click();
  await rowOf('As it was opened').click();
  await expectPicture('Picture of this version', RED);
  await rowOf('Restore').click();
  await expectText(page, solidShader(RED));
});

test('the link as it was opened is listed once, and is still there after a reload', async ({ page }) => {
  await sizePreview(page, 48, 27);
  await openCode(page, solidShader(RED));
  await page.locator('.view-line').first().click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText(' // mine');
  for (const name of ['As it was opened', 'Automatic']) {
    await expectSaveState(page, 'Saved');
    await buttonOf(page, 'Earlier versions').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('listitem')).toContainText([name]);
    await expect(dialog.getByRole('listitem')).toHaveCount(1);
    await expect(dialog.getByRole('insertion')).toHaveText([/mine/]);
    await page.reload();
  }
});
