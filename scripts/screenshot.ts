// Takes the README's picture from the built app: `npm run build && npm run screenshot`.
import { openApp } from '../e2e/support/app.ts';
import { expect, test } from '../e2e/support/test.ts';

test.use({ viewport: { width: 1440, height: 800 }, colorScheme: 'dark' });

test('the screenshot', async ({ page }) => {
  await openApp(page, '#preset=terrain');
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByTitle('Size and scale')).toContainText('100%');
  await expect(page.getByText('SCALE', { exact: true }).last()).toBeVisible();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/images/screenshot.png' });
});
