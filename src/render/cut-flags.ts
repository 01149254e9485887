import type { Gpu } from './gpu.ts';
import type { Box } from './painter.ts';
import { Program } from './program.ts';
import type { Size } from './protocol.ts';
import { Surface } from './surface.ts';

const BLOCK = 16;

const ANY_IN_BLOCK = `#version 300 es
uniform highp sampler2D flags; uniform highp ivec2 corner; out lowp vec4 any;
void main() {
  highp ivec2 start = corner + ivec2(gl_FragCoord.xy) * ${BLOCK}, end = textureSize(flags, 0) - 1;
  any = vec4(0);
  for (int i = 0; i < ${BLOCK * BLOCK}; i++) any = max(any, texelFetch(flags, min(start + ivec2(i % ${BLOCK}, i / ${BLOCK}), end), 0));
}`;

export interface CutPixel {
  x: number;
  y: number;
  /** An index into the program's guarded loops. */
  loop: number;
}

const bytes = (size: Size) => ({ size, format: 'bytes', shape: 'flat' }) as const;
const blocksOf = ({ width, height }: Size): Size => ({
  width: Math.ceil(width / BLOCK),
  height: Math.ceil(height / BLOCK),
});

function firstSet(pixels: ArrayBufferView): number {
  const words = new Uint32Array(pixels.buffer);
  // Several times faster than findIndex, and it runs for every pixel of every guarded frame.
  for (let at = 0; at < words.length; at++) if (words[at]) return at;
  return -1;
}

/** The second colour output of guarded programs: zero, except at pixels whose loops were cut. */
export class CutFlags {
  readonly surface: Surface;
  readonly #gpu: Gpu;
  readonly #summary: Surface;
  static #summarise: Program | undefined;

  constructor(gpu: Gpu, size: Size) {
    this.#gpu = gpu;
    this.surface = new Surface(gpu.gl, bytes(size));
    this.#summary = new Surface(gpu.gl, bytes(blocksOf(size)));
  }

  /** Waits for the drawing of `box`, and leaves all flags at zero. */
  async take(box: Box): Promise<CutPixel | undefined> {
    // Fetching every flag from a real GPU would cost more than the frame.
    if (!this.#gpu.isSoftware && !(await this.#isAnySet(box))) return;
    const flags = this.surface.read(box);
    const at = firstSet(flags);
    if (at < 0) return;
    this.surface.clear();
    return {
      x: box.x + (at % box.width),
      y: box.y + Math.floor(at / box.width),
      loop: flags[at * 4] + flags[at * 4 + 1] * 256 - 1,
    };
  }

  destroy(): void {
    this.surface.destroy();
    this.#summary.destroy();
  }

  async #isAnySet(box: Box): Promise<boolean> {
    const { gl, paint } = this.#gpu;
    CutFlags.#summarise ??= (await Program.link(gl, { fragment: ANY_IN_BLOCK })) as Program;
    const blocks = { x: 0, y: 0, ...blocksOf(box) };
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.surface.texture);
    gl.bindSampler(0, null);
    this.#summary.bind();
    CutFlags.#summarise.use({ flags: [0], corner: [box.x, box.y] });
    paint({ viewport: blocks, scissor: blocks });
    return firstSet(this.#summary.read(blocks)) >= 0;
  }
}
