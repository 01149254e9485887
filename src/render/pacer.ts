import type { Box } from './painter.ts';
import type { Quality, Size } from './protocol.ts';

const REFRESH_MS = 14;
const QUICK_FRAME_MS = 6;
const STEADY_FRAME_MS = 1000 / 24;
const MAX_STRIDE = 8;
const FIRST_SLICE_PIXELS = 4096;
/** On a busy machine even an empty slice takes too long, and slices must not shrink to nothing. */
const MIN_SLICE_PIXELS = 256;
/** Thinner slices leave cores idle. Even, like every edge of a slice, since pixels are shaded in blocks of four. */
const MIN_ROWS = 8;

const even = (value: number): number => Math.max(2, value - (value % 2));

/** Learns what one pass costs, and from that chooses its stride and its slices. */
export class Pacer {
  /** Over the last whole frame. */
  #msPerPixel: number | undefined;
  /** In the last frame's dearest slice. */
  #worstMsPerPixel: number | undefined;
  #steadyStride = 1;

  /** After an edit the pass may cost far more, so start with a small slice. */
  distrust(): void {
    this.#worstMsPerPixel = undefined;
  }

  /** A new program's first frame is coarser still: its user has already waited for the compile. */
  stride({ width, height }: Size, quality: Quality, isNew = false): number {
    if (typeof quality === 'number') return quality;
    if (quality === 'exact') return 1;
    if (this.#msPerPixel === undefined) return MAX_STRIDE;
    const fullMs = this.#msPerPixel * width * height;
    if (fullMs <= REFRESH_MS) return (this.#steadyStride = 1);
    if (quality === 'quick')
      return Math.min(
        MAX_STRIDE,
        Math.ceil(Math.sqrt(fullMs / (isNew ? QUICK_FRAME_MS / 4 : QUICK_FRAME_MS))) || 1,
      );
    // The gap between the two bounds keeps a shader near the limit from flickering between sizes.
    if (fullMs > STEADY_FRAME_MS * 1.1) this.#steadyStride = 2;
    else if (fullMs < STEADY_FRAME_MS * 0.9) this.#steadyStride = 1;
    return this.#steadyStride;
  }

  /** Boxes that cover `size`, each meant to take `budgetMs`. The caller answers each with the time it took. */
  *slices({ width, height }: Size, budgetMs: number): Generator<Box, void, number> {
    const worstBefore = this.#worstMsPerPixel;
    let pixels =
      worstBefore === undefined ? FIRST_SLICE_PIXELS : Math.max(MIN_SLICE_PIXELS, budgetMs / worstBefore);
    let totalMs = 0;
    let worst = 0;
    for (let y = 0, rows; y < height; y += rows) {
      rows = Math.min(height - y, Math.max(MIN_ROWS, even(Math.min(height + 1, pixels / width))));
      for (let x = 0, columns; x < width; x += columns) {
        columns = Math.min(width - x, even(Math.min(width + 1, pixels / rows)));
        const ms = Math.max(0.01, yield { x, y, width: columns, height: rows });
        const drawn = columns * rows;
        totalMs += ms;
        // A short slice is mostly the wait for its answer, and says little about the shader.
        if (ms > budgetMs / 2) worst = Math.max(worst, ms / drawn);
        const fitting = (drawn * budgetMs) / ms;
        pixels =
          ms > budgetMs
            ? Math.max(MIN_SLICE_PIXELS, fitting)
            : Math.max(pixels, Math.min(fitting, drawn * 8));
      }
    }
    const measured = totalMs / (width * height);
    const known = this.#msPerPixel ?? measured;
    // Other work on the machine only ever makes a frame slower, so bad news is believed slowly.
    this.#msPerPixel = Math.min(measured, Math.max(known * 1.15, measured / 3));
    this.#worstMsPerPixel = worst || measured;
  }
}
