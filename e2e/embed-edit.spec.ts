import { gzipSync } from 'node:zlib';
import { parseLink, shortHash } from '../src/formats/link.ts';
import { sketchFromShader } from '../src/formats/shader-text.ts';
import { expectPreviewColour, waitForEditor } from './support/app.ts';
import { audit } from './support/access.ts';
import { PAGE_OF_EMBEDS, visitEmbeds } from './support/embeds.ts';
import { linkToCode } from './support/links.ts';
import { buttonOf } from './support/locators.ts';
import { expect, test } from './support/test.ts';

const CODE = `const float RED = 0.2; // [0, 1]
void mainImage(out vec4 c, vec2 p) {
  float green = 0.4;
  c = vec4(RED, green, 0, 1);
}`;

test.use({ viewport: { width: 320, height: 320 } });

test('an editable embed is light, live, and stores nothing', async ({ context, page }) => {
  const responses = [];
  context.on('response', (response) => responses.push(response));
  const sketch = { ...sketchFromShader(CODE), dialect: 'shadertoy' };
  await page.goto(`?embed&edit${await shortHash(sketch)}`);
  await expectPreviewColour(page, [51, 102, 0]);
  await page.getByRole('slider', { name: 'RED' }).press('End');
  await expectPreviewColour(page, [255, 102, 0]);
  await expect(page.locator('.listing')).toContainText('RED = 1.0;');
  for (const part of [buttonOf(page, 'Reset'), page.getByRole('link', { name: 'Open in Marchpane' })])
    await expect(part).toBeInViewport({ ratio: 1 });

  const urls = responses.map((response) => response.url());
  expect(urls.filter((url) => /editor|diagnose/.test(url))).toEqual([]);
  const bodies = await Promise.all(urls.map(async (url) => (await context.request.get(url)).body()));
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(300_000);
  await audit(page);

  // The caret is where the click was: past the end of the line.
  await page.locator('[data-line="3"]').click({ position: { x: 250, y: 8 } });
  await waitForEditor(page);
  await page.keyboard.type('green = oops;');
  await expect(page.getByRole('alert').filter({ hasText: /line 3.*oops/ })).toBeVisible();
  await expectPreviewColour(page, [255, 102, 0]);
  for (let key = 0; key < 5; key++) await page.keyboard.press('Backspace');
  await page.keyboard.type('1.;');
  await expectPreviewColour(page, [255, 255, 0]);
  const sourceInLink = async () =>
    (await parseLink(await page.getByRole('link').getAttribute('href'))).sketch.tabs[0].source;
  await expect.poll(sourceInLink).toContain('0.4;green = 1.;');
  await audit(page);

  await buttonOf(page, 'Reset').click();
  await expectPreviewColour(page, [51, 102, 0]);
  await page.keyboard.press('ControlOrMeta+Z');
  await expectPreviewColour(page, [255, 255, 0]);

  const stored = await page.evaluate(async () => [
    ...Object.keys({ ...localStorage, ...sessionStorage }),
    ...(await indexedDB.databases()),
    ...(await navigator.serviceWorker.getRegistrations()),
  ]);
  expect(stored).toEqual([]);
});

test('options choose the parts and the lines, also in the editor', async ({ page }) => {
  await page.goto(`?embed&edit&show=picture,code&lines=3-4&theme=dark${linkToCode(CODE)}`);
  await expectPreviewColour(page, [51, 102, 0]);
  await expect(page.locator('[data-line]')).toHaveText([/green = 0.4/, /c = vec4/]);
  await expect(page.getByRole('slider')).toHaveCount(0);

  await page.locator('.listing').press('Enter');
  await waitForEditor(page);
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText('c = vec4(RED);\nc.g = 0.;\nc.b = 1.;');
  for (const key of ['Delete', 'Alt+ArrowDown', 'ControlOrMeta+Home', 'Backspace', 'Alt+ArrowUp'])
    await page.keyboard.press(key);
  await expectPreviewColour(page, [51, 0, 255]);
  const line = (text) => page.locator('.view-line', { hasText: text });
  for (const text of ['vec4(RED)', 'c.b']) await expect(line(text)).toBeInViewport();
  for (const text of ['mainImage', '}']) await expect(line(text)).not.toBeInViewport();
  await buttonOf(page, 'Reset').click();
  for (const text of ['0.4', 'green, 0']) await expect(line(text)).toBeInViewport();

  await page.goto(`?embed&edit&lines=9-12${linkToCode(CODE)}`);
  await expect(page.getByRole('alert')).toContainText('“lines” takes a range within 1-5');
});

test('twenty editable embeds draw with few renderers, and one goes on after its sleep', async ({ page }) => {
  await page.route('**/embeds.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: PAGE_OF_EMBEDS }),
  );
  await page.goto('embeds.html');
  await visitEmbeds(page, [0, 9, 19]);
  const first = page.frameLocator('#e0');
  await first.getByRole('slider', { name: 'BLUE' }).press('End');
  await page.locator('#e0').scrollIntoViewIfNeeded();
  await expectPreviewColour(first, [10, 0, 255]);
});
