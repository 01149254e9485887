import { CUBE_SIZE } from '../sketch/program/entry.ts';
import { kindOf, type Sketch, type TabName } from '../sketch/sketch.ts';
import type { Gpu } from './gpu.ts';
import type { Size } from './protocol.ts';
import type { Layout } from './surface.ts';
import { Target } from './target.ts';

/** The targets of the open sketch, each made when it is first drawn or read. */
export class Targets {
  size: Size = { width: 1, height: 1 };
  /** twigl reads its last frame in floats. */
  imageInFloats = false;
  readonly #gpu: Gpu;
  readonly #targets = new Map<TabName, Target>();

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  get(name: TabName): Target {
    const layout = this.#layoutOf(name);
    const target = this.#targets.get(name) ?? new Target(this.#gpu.gl, layout, name !== 'Image');
    this.#targets.set(name, target);
    target.reshape(layout);
    return target;
  }

  /** Frees those whose tab is gone, and all of them where there is no sketch. */
  keepFor(sketch?: Sketch): void {
    for (const [name, target] of this.#targets) {
      if (sketch?.tabs.some((tab) => tab.name === name)) continue;
      if (sketch && target.firstFrame === undefined) continue;
      target.destroy();
      this.#targets.delete(name);
    }
  }

  rewind(): void {
    for (const target of this.#targets.values()) target.rewind();
  }

  /** From here on, what the targets hold is the frame before. */
  beginFrame(): void {
    for (const target of this.#targets.values()) target.signature = undefined;
  }

  #layoutOf(name: TabName): Layout {
    const kind = kindOf(name);
    if (kind === 'cubemap')
      return { size: { width: CUBE_SIZE, height: CUBE_SIZE }, format: 'halves', shape: 'cube' };
    const format = kind === 'image' && !this.imageInFloats ? 'bytes' : this.#gpu.floatFormat;
    return { size: this.size, format, shape: 'flat' };
  }
}
