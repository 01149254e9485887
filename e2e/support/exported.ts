import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { unzipSync } from 'fflate';
import { framesOf } from './ffmpeg.ts';
import { largestDifference } from './picture.ts';

export function framesInZip(file) {
  const entries = Object.entries(unzipSync(readFileSync(file)));
  expect(entries.map(([name]) => name)).toEqual(
    entries.map((_, at) => `frame-${`${at}`.padStart(5, '0')}.png`),
  );
  for (const [name, bytes] of entries) writeFileSync(test.info().outputPath(name), bytes);
  return framesOf(test.info().outputPath('frame-%05d.png')).slice(0, entries.length);
}

/** Compares as many values as are expected. */
export function expectNear(actual, expected, tolerance) {
  const both = `${actual.slice(0, 24)} against ${expected.slice(0, 24)}`;
  expect(largestDifference(expected, actual), both).toBeLessThanOrEqual(tolerance);
}
