import { openApp } from '../support/app.ts';
import { expect, test } from '../support/test.ts';

const MOVES = 15;

test('from a click to each view of the sphere preset, and from a move of the pin to its answer', async ({
  page,
}) => {
  await openApp(page, '#preset=sphere');
  await page.keyboard.press('Alt+P');
  await page.getByRole('tab', { name: 'Inspect' }).click();
  const panel = page.getByRole('tabpanel', { name: 'Inspect panel' });
  for (const [view, shown] of [
    ['Cost', 'Histogram'],
    ['Slice', 'Legend'],
    ['Ray', 'Iterations'],
  ]) {
    const clicked = performance.now();
    await panel.getByRole('button', { name: view, exact: true }).click();
    await expect.poll(() => panel.getByLabel(shown).count(), { intervals: [10] }).toBe(1);
    console.log(`${view}: ${(performance.now() - clicked).toFixed(0)} ms`);
  }

  const times: number[] = [];
  for (let move = 0; move < MOVES; move++) {
    const ms = await panel.evaluate((panel) => {
      const started = performance.now();
      const key = new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true });
      document.querySelector('[role=application]')!.dispatchEvent(key);
      return new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => resolve(performance.now() - started));
        observer.observe(panel.querySelector('figure')!, { subtree: true, attributes: true });
      });
    });
    times.push(ms);
  }
  console.log(`Pin to plot: median ${times.sort((a, b) => a - b)[MOVES >> 1].toFixed(0)} ms`);
});
