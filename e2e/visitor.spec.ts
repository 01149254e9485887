import { renderSVG } from 'uqr';
import { shortHash } from '../src/formats/link.ts';
import { sketchFromShader } from '../src/formats/shader-text.ts';
import { expectPreviewColour, openApp, previewOf, solidShader } from './support/app.ts';
import { audit } from './support/access.ts';
import { buttonOf, openDialog } from './support/locators.ts';
import { expect, test } from './support/test.ts';

const SKETCH = {
  ...sketchFromShader(solidShader([0, 200, 0]), 'Lawn'),
  dialect: 'shadertoy',
  author: 'Ada',
  description: '# Green\nIt is **flat**, <b>see</b> ![this](https://example.com/a.png).\n\n- `color`',
};

test('a visitor reads the caption, passes the link on, and shows the code in full screen', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await page.setViewportSize({ width: 800, height: 600 });
  await openApp(page, await shortHash(SKETCH));
  const caption = page.getByRole('region', { name: 'Caption' });
  await expect(caption.getByRole('button')).toHaveText('Lawn by Ada');
  await expect(caption.locator('.markdown strong')).toHaveText('flat');
  await expect(caption).toContainText('<b>see</b>');
  await expect(caption.getByRole('link', { name: 'this' })).toBeVisible();
  await audit(page, '[aria-label=Caption]');

  const dialog = await openDialog(page, 'Share');
  const url = await dialog.getByLabel('Link', { exact: true }).inputValue();
  const picture = await dialog.getByAltText('QR code of the link').getAttribute('src');
  expect(decodeURIComponent(picture)).toContain(renderSVG(url, { ecc: 'L', border: 4 }));
  await buttonOf(page, 'Share with an app').click();
  expect(await page.evaluate('shared')).toEqual({ title: 'Lawn', url });
  await dialog.getByRole('switch').check();
  await expect(dialog.getByLabel('Embed code')).toHaveValue(/\?embed&(amp|#38);edit#v2=/);
  await audit(page, 'dialog');
  await page.keyboard.press('Escape');

  const bar = page.getByRole('group', { name: 'Transport' });
  await buttonOf(page, 'Full screen').click();
  await expect(bar).toHaveCSS('opacity', '0');
  await expect(previewOf(page)).toHaveCSS('cursor', 'none');
  await page.mouse.move(400, 300);
  await buttonOf(page, 'Show the code').click();
  await expect(page.locator(':fullscreen .monaco-editor.vs-dark')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText('void mainImage(out vec4 c, vec2 p) { c = vec4(1, 0, 0, 1); }');
  await expectPreviewColour(page, [255, 0, 0]);
  await audit(page, '#screen');
  await page.emulateMedia({ colorScheme: 'light' });

  await page.evaluate(() => document.exitFullscreen());
  await expect(page.locator('main > [aria-label=Code] .monaco-editor.vs')).toBeVisible();
  await expect(bar).toHaveCSS('opacity', '1');
});
