import { openApp } from '../support/app.ts';
import { listenTo } from '../support/ear.ts';
import { expect, test } from '../support/test.ts';

const LISTENS = 10;

test('from a click to the synth preset being heard, and gaps while its picture draws', async ({ page }) => {
  const hear = await listenTo(page);
  await openApp(page, '#preset=synth');
  await expect(page.getByText(/\d fps/)).toBeAttached();

  const clicked = performance.now();
  await page.getByRole('button', { name: 'Unmute' }).click();
  await expect.poll(async () => (await hear(1))?.[0][0] || 0, { intervals: [10] }).not.toBe(0);
  console.log(`Click to sound: ${(performance.now() - clicked).toFixed(0)} ms`);

  let silent = 0;
  for (let listen = 0; listen < LISTENS; listen++) {
    await page.waitForTimeout(750);
    silent += (await hear(32_768))![0].filter((value) => value === 0).length;
  }
  console.log(`Silent samples: ${silent} of ${LISTENS * 32_768}`);
});
