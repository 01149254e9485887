import { expect, test } from 'vitest';
import { fit } from './fit.ts';

const size = (width, height) => ({ width, height });
const sizing = { shape: 'wide', exactWidth: 800, exactHeight: 200, pixelRatio: 'screen' };

test.each([
  ['16:9 in a tall room', size(640, 900), {}, size(640, 360), size(1280, 720)],
  ['16:9 in a low room', size(900, 360), { pixelRatio: 1 }, size(641, 360), size(641, 360)],
  [
    '16:9 in a room that was rounded down',
    size(620, 348.5),
    { pixelRatio: 1 },
    size(620, 349),
    size(620, 349),
  ],
  ['filling', size(500, 700), { shape: 'fill' }, size(500, 700), size(1000, 1400)],
  ['exact, shrunk to fit', size(400, 400), { shape: 'exact' }, size(400, 100), size(800, 200)],
  ['exact, never enlarged', size(1600, 900), { shape: 'exact' }, size(800, 200), size(800, 200)],
])('%s', (_, room, changes, shown, drawn) => {
  expect(fit(room, { ...sizing, ...changes }, 2)).toEqual({ shown, drawn });
});
