// How soon a sound is heard, and whether it breaks up while its picture draws.
import { openApp } from '../support/app.ts';
import { listenTo } from '../support/ear.ts';
import { expect } from '../support/test.ts';
import { benchmark, counted } from './support/benchmark.ts';

const LISTENS = 5;
const SAMPLES = 32_768;

benchmark('Sound', ['synth'], String, async ({ page, stopwatch, row }, preset) => {
  const hear = await listenTo(page);
  await openApp(page, `#preset=${preset}`);
  await expect(page.getByText(/\d fps/)).toBeAttached();

  await row('Click to sound', async () => {
    await page.getByRole('button', { name: 'Unmute' }).click();
    await expect.poll(async () => (await hear(1))?.[0][0] || 0, { intervals: [10] }).not.toBe(0);
    return stopwatch.stop();
  });

  let silent = 0;
  for (let listen = 0; listen < LISTENS; listen++) {
    await page.waitForTimeout(750);
    silent += (await hear(SAMPLES))![0].filter((value) => value === 0).length;
  }
  await row(`Silent, of ${counted(LISTENS * SAMPLES, 'samples')}`, `${silent}`);
});
