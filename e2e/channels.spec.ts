import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectPreviewColour, openCode, previewOf, readPreview, waitForEditor } from './support/app.ts';
import { GREEN, RED } from './support/colours.ts';
import { downloadFrom, dropFile } from './support/files.ts';
import { alertOf, expectSaveState } from './support/library.ts';
import { openPlayer } from './support/player.ts';
import { expect, test } from './support/test.ts';

const SOURCE = 'void mainImage(out vec4 c, in vec2 p) { c = textureLod(iChannel0, vec2(0.5, 1.25), 0.0); }';

const cardOf = (page: Page, index: number) => page.getByRole('group', { name: `iChannel${index}` });
const showChannels = (page: Page) => page.getByRole('tab', { name: 'Channels' }).click();

/** Red above green. */
async function flagBytes(page: Page): Promise<Buffer> {
  const bytes = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(1, 2);
    const pixels = new ImageData(Uint8ClampedArray.of(255, 0, 0, 255, 0, 255, 0, 255), 1);
    canvas.getContext('2d')!.putImageData(pixels, 0, 0);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  });
  return Buffer.from(bytes);
}

test("a dropped picture is drawn, stored, and travels in the sketch's file but not in a link", async ({
  page,
  visitor,
}) => {
  await openCode(page, SOURCE);
  await dropFile(previewOf(page), 'flag.png', 'image/png', await flagBytes(page));
  const card = cardOf(page, 0);
  await expectPreviewColour(page, GREEN);
  await card.getByLabel('Wrap').selectOption('clamp');
  await expectPreviewColour(page, RED);
  await card.getByLabel('Flip').uncheck();
  await expectPreviewColour(page, GREEN);

  await dropFile(card, 'broken.png', 'image/png', Buffer.of(1, 2, 3));
  await expect(alertOf(page)).toContainText('Cannot use broken.png. It is no picture');
  await dropFile(
    cardOf(page, 2),
    'clip.webm',
    'video/webm',
    readFileSync('e2e/fixtures/grey-8-per-frame.webm'),
  );
  await expect(cardOf(page, 2)).toContainText('Your own video.');
  await expectSaveState(page, 'Saved');
  await page.reload();
  await waitForEditor(page);
  await expectPreviewColour(page, GREEN);

  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('note')).toContainText('“flag.png” and “clip.webm” stay behind.');
  const file = (await downloadFrom(page.getByRole('button', { name: 'Download as a file' }))).text;

  const link = await page.getByLabel('Link', { exact: true }).inputValue();

  const player = await openPlayer(page);
  expect(await player.load(file)).toEqual([]);
  await player.step();
  expect((await player.pixels()).centre).toEqual([...GREEN, 255]);

  await visitor.goto(link);
  await showChannels(visitor);
  await expect(cardOf(visitor, 0)).toContainText(
    '“flag.png” is not in this browser, so a stand-in is shown.',
  );
  await expect.poll(async () => (await readPreview(visitor)).centre.slice(0, 3)).not.toEqual([0, 0, 0]);
  await dropFile(previewOf(visitor), 'sent.marchpane.json', 'application/json', Buffer.from(file));
  await expectPreviewColour(visitor, GREEN);
});

test('the picker offers each kind with the settings that apply, and a stand-in takes a file', async ({
  page,
}) => {
  await openCode(page, SOURCE);
  await showChannels(page);
  const card = cardOf(page, 0);
  const pick = async (name: string) => {
    await card.getByRole('button', { name: 'Choose iChannel0' }).click();
    await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  };

  await pick('Buffer B');
  await expect(page.getByRole('tab', { name: 'Buffer B' })).toBeVisible();
  await expect(card).toContainText('Reads this frame.');
  await expect(card.getByRole('combobox')).toHaveCount(2);
  await expect(card.getByLabel('Flip')).toHaveCount(0);

  await pick('Microphone');
  await expect(card.getByRole('combobox')).toHaveCount(0);
  await expect(card).toContainText('Off: a stand-in plays.');
  await expect(card.getByRole('button', { name: 'Turn on' })).toBeVisible();

  await pick('Bayer');
  await expect(card.getByLabel('Filter')).toHaveValue('nearest');
  await expect(card.locator('img')).toBeVisible();
  await expect(card).toContainText('A built-in stand-in.');
  await card.getByLabel('Flip').uncheck();
  const buffer = await flagBytes(page);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    card.getByRole('button', { name: 'Use your own' }).click(),
  ]);
  await chooser.setFiles({ name: 'flag.png', mimeType: 'image/png', buffer });
  await expectPreviewColour(page, RED);

  await card.getByRole('button', { name: 'Clear iChannel0' }).click();
  await expectPreviewColour(page, [0, 0, 0]);
});

test('with storage denied, a file still plays, the banner says so, and its download holds the file', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await openCode(page, SOURCE);
  const bytes = await flagBytes(page);
  await dropFile(previewOf(page), 'flag.png', 'image/png', bytes);
  await expectPreviewColour(page, GREEN);
  await expect(alertOf(page).filter({ hasText: 'Not saved.' })).toContainText('denies this site its storage');
  const file = (await downloadFrom(page.getByRole('button', { name: /^Download/ }))).text;
  expect(file).toContain(bytes.toString('base64'));
});
