import { expect, test } from 'vitest';
import { dither } from './dither.ts';

test.each([0, 40, 128, 200, 255])('grey %i in black and white keeps its brightness', (grey) => {
  const palette = [0, 255].map((level) => [level, level, level]);
  const indices = dither(new Uint8ClampedArray(64 * 64 * 4).fill(grey), 64, palette);
  expect(Math.abs((255 * indices.reduce((sum, index) => sum + index)) / indices.length - grey)).toBeLessThan(
    2,
  );
});

test('a lone pixel gets the nearest colour of the palette', () => {
  const colourAt = (at, least, span) => [37, 101, 173].map((stride) => least + ((at * stride) % span));
  const palette = Array.from({ length: 60 }, (_, at) => colourAt(at, 30, 199));
  for (let at = 0; at < 200; at++) {
    const wanted = colourAt(at, 0, 256);
    const distances = palette.map((colour) =>
      Math.hypot(...colour.map((level, part) => level - wanted[part])),
    );
    const [chosen] = dither(Uint8ClampedArray.of(...wanted, 255), 1, palette);
    expect(distances[chosen]).toBeCloseTo(Math.min(...distances));
  }
});
