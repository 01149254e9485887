// The first look through each of Inspect's views, which compiles its probe, and a move of the pinned pixel.
import { benchmark, counted } from './support/benchmark.ts';
import { openSource, placeCaret, press } from './support/code.ts';
import { shaderOf, SOURCE_LINES } from './support/inputs.ts';
import { medianOf } from './support/stopwatch.ts';

const VIEWS = {
  Expression: { selector: '[aria-label=Legend]' },
  Values: { selector: 'ul[aria-label=Values]' },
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
    const overlay = page.getByRole('application');
    const toggle = (name: string) => panel.getByRole('button', { name, exact: true }).click();

    await toggle('Pixel');
    await row('Pixel', () => stopwatch.until({ selector: '[aria-label=Colour]' }, () => overlay.click()));
    await toggle('Pixel');
    for (const [view, goal] of Object.entries(VIEWS)) {
      await stopwatch.rest(200);
      await row(view, () => stopwatch.until(goal, () => toggle(view)));
      if (view !== 'Ray') await toggle(view);
    }
    await overlay.focus();
    await row("Another pixel's ray, by a key", () =>
      medianOf(9, () =>
        stopwatch.until({ selector: '.inspect table' }, () => press(page, 'Shift+ArrowRight')),
      ),
    );
  },
);
