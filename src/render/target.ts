import type { Gl } from './gpu.ts';
import type { Job } from './pass-runner.ts';
import type { FrameInputs } from './protocol.ts';
import { Surface, type Layout } from './surface.ts';

/** A pass's output in two copies: readers get `front` while the pass draws into `back`. */
export class Target {
  front: Surface;
  back: Surface;
  /** What `front` was drawn from, while it holds the current frame and `back` the one before. */
  signature: string | undefined;
  /** The last job that drew it, and what that would take at full size. */
  drawn: (Job & { inputs: FrameInputs; ms: number }) | undefined;
  /** The frame in which its pass first ran. */
  firstFrame: number | undefined;
  #isBlank = true;
  readonly #gl: Gl;
  readonly #hasMipmaps: boolean;

  constructor(gl: Gl, layout: Layout, hasMipmaps: boolean) {
    this.#gl = gl;
    this.#hasMipmaps = hasMipmaps;
    this.front = new Surface(gl, layout, hasMipmaps);
    this.back = new Surface(gl, layout, hasMipmaps);
  }

  /** Makes what was just drawn the front. */
  commit(signature: string): void {
    [this.front, this.back] = [this.back, this.front];
    this.signature = signature;
    this.#isBlank = false;
  }

  /** Goes back to before the current frame, so that it can be drawn again. */
  undo(): void {
    if (this.signature !== undefined) [this.front, this.back] = [this.back, this.front];
    this.signature = undefined;
  }

  /** Keeps both copies' texels, cropped or padded with zeros. */
  reshape(layout: Layout): void {
    if (JSON.stringify(layout) === JSON.stringify(this.front.layout)) return;
    [this.front, this.back] = [this.front, this.back].map((old) => {
      const surface = new Surface(this.#gl, layout, this.#hasMipmaps);
      if (!this.#isBlank && old.layout.format === layout.format) surface.copyFrom(old);
      old.destroy();
      return surface;
    });
  }

  rewind(): void {
    this.front.clear();
    this.back.clear();
    this.signature = this.firstFrame = undefined;
  }

  destroy(): void {
    this.front.destroy();
    this.back.destroy();
  }
}
