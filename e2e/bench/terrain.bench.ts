// The terrain preset beside a plain march of the same landscape, both on plain WebGL2.
import type { Page } from '@playwright/test';
import { expect } from '../support/test.ts';
import { benchmark, duration, ratio } from './support/benchmark.ts';
import { plainDrawer, presetSource } from './support/plain-webgl.ts';

const preset = presetSource('terrain');

/** Fails when the preset no longer holds the text, so that the comparison cannot go stale. */
function swap(source: string, [from, to]: string[]): string {
  expect(source).toContain(from);
  return source.replace(from, to);
}

// 128 steps of 0.4 times the full height. The far limit, hit threshold, edge smoothing and shading stay.
const plain = [
  ['i < 160 && t < end', 'i < 128 && t < FAR'],
  ['t < end ? t : FAR', 't'],
  ['above(eye + ray * t, 0.0, 0.08)', 'above(eye + ray * t, 0.0, 0.0)'],
  ['CAUTION * height + 0.3 * pixel * t', '0.4 * height'],
].reduce(swap, preset);

/** The best of three draws. */
async function draw(page: Page, source: string, seconds: number) {
  return (await plainDrawer(page, [source])).evaluate((drawPlain, seconds) => {
    const draws = [0, 1, 2].map(() => {
      const start = performance.now();
      return { pixels: drawPlain(seconds), ms: performance.now() - start };
    });
    return draws.sort((a, b) => a.ms - b.ms)[0];
  }, seconds);
}

function compare(a: Uint8Array, b: Uint8Array) {
  const gaps = Array.from({ length: a.length / 4 }, (_, pixel) =>
    Math.max(...[0, 1, 2].map((channel) => Math.abs(a[4 * pixel + channel] - b[4 * pixel + channel]))),
  );
  return {
    mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length,
    apart: gaps.filter((gap) => gap > 16).length / gaps.length,
  };
}

benchmark(
  'Terrain at 640×360',
  [0, 20, 600],
  (seconds) => `At ${seconds} s`,
  async ({ page, row }, seconds) => {
    const [ours, theirs] = [await draw(page, preset, seconds), await draw(page, plain, seconds)];
    const { mean, apart } = compare(ours.pixels, theirs.pixels);
    await row('Preset', duration(ours.ms));
    await row('Plain march', duration(theirs.ms));
    await row('Ratio', ratio(ours.ms, theirs.ms));
    await row('Mean difference, of 255', mean.toFixed(2));
    expect.soft(mean).toBeLessThan(1);
    expect.soft(apart).toBeLessThan(0.01);
  },
);
