// The first look through each of Inspect's views, which compiles its probe, and a move of the pinned pixel.
import { benchmark, counted } from './support/benchmark.ts';
import { openSource, placeCaret, press } from './support/code.ts';
import { shaderOf, SOURCE_LINES } from './support/inputs.ts';
import { medianOf } from './support/stopwatch.ts';

const VIEWS = {
  Pixel: { selector: '[aria-label=Legend]' },
  Expression: { selector: '[aria-label=Legend]' },
  Values: { selector: '[aria-label=Values]' },
  Slice: { selector: '[aria-label=Legend]' },
  Cost: { selector: '[aria-label=Legend]' },
  NaN: { selector: '.inspect', text: 'in this frame' },
  Ray: { selector: '[data-testid=ray-ending]' },
};

benchmark(
  'From a click to',
  SOURCE_LINES,
  (lines) => counted(lines, 'lines'),
  async ({ page, stopwatch, row }, lines) => {
    await openSource(stopwatch, shaderOf(lines));
    await page.getByRole('tab', { name: 'Inspect' }).click();
    // The `d` of `t += d`.
    await placeCaret(page, 5, 1);
    await press(page, 'Shift+ArrowLeft');
    const panel = page.getByRole('tabpanel', { name: 'Inspect panel' });
    for (const [view, goal] of Object.entries(VIEWS)) {
      const button = panel.getByRole('button', { name: view, exact: true });
      await stopwatch.rest(200);
      await row(view, () => stopwatch.until(goal, () => button.click()));
      if (view !== 'Ray') await button.click();
    }
    await page.getByRole('application').focus();
    await row("Another pixel's ray, by a key", () =>
      medianOf(9, () =>
        stopwatch.until({ selector: '.inspect table' }, () => press(page, 'Shift+ArrowRight')),
      ),
    );
  },
);
