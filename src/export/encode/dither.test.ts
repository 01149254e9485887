import { expect, test } from 'vitest';
import { dither } from './dither.ts';

test.each([0, 40, 128, 200, 255])('grey %i in black and white keeps its brightness', (grey) => {
  const palette = [0, 255].map((level) => [level, level, level]);
  const indices = dither(new Uint8ClampedArray(64 * 64 * 4).fill(grey), 64, palette);
  expect(Math.abs((255 * indices.reduce((sum, index) => sum + index)) / indices.length - grey)).toBeLessThan(
    2,
  );
});
