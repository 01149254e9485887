import { hash } from './maths.ts';

const REACH = 6;
const SPREAD = 1.7;

/**
 * A tile whose darkest pixels are evenly spread at every threshold: each next level goes into the widest gap, as in
 * Ulichney's void-and-cluster method. `size` is a power of two.
 */
function rankedTile(size: number): Uint8Array {
  const mask = size - 1;
  const span = 2 * REACH + 1;
  const bell = new Float64Array(span).map((_, at) => Math.exp(-((at - REACH) ** 2) / (2 * SPREAD ** 2)));
  const crowding = new Float64Array(size * size).map((_, at) => hash(at, 0, 3) * 1e-7);
  const emptiestColumn = new Int32Array(size);
  const leastInRow = new Float64Array(size);
  const searchRow = (y: number): void => {
    let least = Infinity;
    for (let x = 0; x < size; x++) {
      if (crowding[y * size + x] >= least) continue;
      least = crowding[y * size + x];
      emptiestColumn[y] = x;
    }
    leastInRow[y] = least;
  };
  for (let y = 0; y < size; y++) searchRow(y);

  const levels = new Uint8Array(size * size);
  for (let rank = 0; rank < levels.length; rank++) {
    let row = 0;
    for (let y = 1; y < size; y++) if (leastInRow[y] < leastInRow[row]) row = y;
    const column = emptiestColumn[row];
    levels[row * size + column] = (rank * 256) / levels.length;
    crowding[row * size + column] = Infinity;
    for (let down = 0; down < span; down++) {
      const y = (row + down - REACH) & mask;
      for (let right = 0; right < span; right++) {
        crowding[y * size + ((column + right - REACH) & mask)] += bell[down] * bell[right];
      }
      // Crowding only grows, so a row's emptiest place stays unless it was within reach.
      if (((emptiestColumn[y] - column + REACH) & mask) < span) searchRow(y);
    }
  }
  return levels;
}

/** RGBA. The components read one tile at places far apart, which leaves them unrelated. */
export function blueNoise(size: number): Uint8Array {
  const period = Math.min(size, 256);
  const tile = rankedTile(period);
  const pixels = new Uint8Array(size * size * 4);
  for (let component = 0; component < 4; component++) {
    for (let y = 0; y < size; y++) {
      const row = ((y + component * 71) % period) * period;
      for (let x = 0; x < size; x++) {
        pixels[(y * size + x) * 4 + component] = tile[row + ((x + component * 107) % period)];
      }
    }
  }
  return pixels;
}
