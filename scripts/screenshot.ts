// Takes the README's picture from the built app: `npm run build && npm run screenshot`.
import { openApp, readPreview } from '../e2e/support/app.ts';
import { expect, test } from '../e2e/support/test.ts';

test.use({ viewport: { width: 1440, height: 800 }, colorScheme: 'dark' });

test('the screenshot', async ({ page }) => {
  await openApp(page, '#preset=terrain');
  await page.getByRole('button', { name: 'Pause' }).click();
  // A coarse picture repeats its pixels; the dither makes neighbours in a finished one differ.
  await expect
    .poll(async () => {
      const { width, at } = await readPreview(page);
      const pairs = Array.from({ length: width >> 1 }, (_, x) => [at(2 * x, 10), at(2 * x + 1, 10)]);
      return pairs.filter(([left, right]) => left.join() !== right.join()).length / pairs.length;
    })
    .toBeGreaterThan(0.3);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/images/screenshot.png' });
});
