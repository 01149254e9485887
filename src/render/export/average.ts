/** The mean of several RGBA pictures. With `alpha`, a sample's colour counts as far as it is opaque. */
export class Average {
  readonly #sums: Uint32Array;
  readonly #alpha: boolean;
  #count = 0;

  constructor(pixels: number, alpha: boolean) {
    this.#sums = new Uint32Array(pixels * 4);
    this.#alpha = alpha;
  }

  add(picture: ArrayLike<number>): void {
    const sums = this.#sums;
    for (let at = 0; at < sums.length; at += 4) {
      const weight = this.#alpha ? picture[at + 3] : 255;
      for (let part = 0; part < 3; part++) sums[at + part] += picture[at + part] * weight;
      sums[at + 3] += weight;
    }
    this.#count++;
  }

  get mean(): Uint8ClampedArray {
    const sums = this.#sums;
    const mean = new Uint8ClampedArray(sums.length);
    for (let at = 0; at < sums.length; at += 4) {
      for (let part = 0; part < 3; part++) mean[at + part] = sums[at + part] / sums[at + 3];
      mean[at + 3] = sums[at + 3] / this.#count;
    }
    return mean;
  }
}
