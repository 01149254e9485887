const CELL_BITS = 6;
const SHIFT = 8 - CELL_BITS;

/** Finds a palette's nearest colour, and remembers it for the small cube of colours around the one asked for. */
function nearestIn(palette: number[][]): (red: number, green: number, blue: number) => number {
  const known = new Int16Array(2 ** (3 * CELL_BITS)).fill(-1);
  // The search spreads both ways from the colours of that green, until green alone is further off than the best.
  const byGreen = [...palette.keys()].sort((a, b) => palette[a][1] - palette[b][1]);
  const [reds, greens, blues] = [0, 1, 2].map((part) => Int32Array.from(byGreen, (at) => palette[at][part]));
  const starts = new Int32Array(256).map((_, green) => greens.findLastIndex((each) => each <= green));
  return (red, green, blue) => {
    const cell = ((((red >> SHIFT) << CELL_BITS) | (green >> SHIFT)) << CELL_BITS) | (blue >> SHIFT);
    if (known[cell] >= 0) return known[cell];
    for (let step = -1, least = Infinity; step <= 1; step += 2) {
      for (let at = starts[green] + Math.max(0, step); at >= 0 && at < greens.length; at += step) {
        const inGreen = (greens[at] - green) ** 2;
        if (inGreen >= least) break;
        const distance = inGreen + (reds[at] - red) ** 2 + (blues[at] - blue) ** 2;
        if (distance >= least) continue;
        least = distance;
        known[cell] = byGreen[at];
      }
    }
    return known[cell];
  };
}

/** Each RGBA pixel's index in the palette, by Floyd and Steinberg's error diffusion. */
export function dither(pixels: Uint8ClampedArray, width: number, palette: number[][]): Uint8Array {
  const nearest = nearestIn(palette);
  const indices = new Uint8Array(pixels.length / 4);
  const wanted = new Uint8ClampedArray(3);
  // With a spare pixel at each end.
  let [errors, below] = [0, 1].map(() => new Float32Array((width + 2) * 3));
  for (let row = 0; row < indices.length; row += width) {
    for (let x = 0, at = 3; x < width; x++) {
      for (let part = 0; part < 3; part++) wanted[part] = pixels[(row + x) * 4 + part] + errors[at + part];
      const chosen = palette[(indices[row + x] = nearest(wanted[0], wanted[1], wanted[2]))];
      for (let part = 0; part < 3; part++, at++) {
        const share = (wanted[part] - chosen[part]) / 16;
        errors[at + 3] += 7 * share;
        below[at - 3] += 3 * share;
        below[at] += 5 * share;
        below[at + 3] += share;
      }
    }
    [errors, below] = [below, errors.fill(0)];
  }
  return indices;
}
