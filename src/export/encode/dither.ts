const CELL_BITS = 6;
const SHIFT = 8 - CELL_BITS;

/** Finds a palette's nearest colour, and remembers it for the small cube of colours around the one asked for. */
function nearestIn(palette: number[][]): (red: number, green: number, blue: number) => number {
  const known = new Int16Array(2 ** (3 * CELL_BITS)).fill(-1);
  return (red, green, blue) => {
    const cell = ((((red >> SHIFT) << CELL_BITS) | (green >> SHIFT)) << CELL_BITS) | (blue >> SHIFT);
    if (known[cell] >= 0) return known[cell];
    for (let index = 0, least = Infinity; index < palette.length; index++) {
      const colour = palette[index];
      const distance = (colour[0] - red) ** 2 + (colour[1] - green) ** 2 + (colour[2] - blue) ** 2;
      if (distance >= least) continue;
      least = distance;
      known[cell] = index;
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
