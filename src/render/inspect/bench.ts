import { CannotInspect } from '../../sketch/inspect/probe.ts';
import type { Floats } from '../../sketch/inspect/paint.ts';
import type { Pixel } from '../../sketch/inspect/question.ts';
import type { ProgramText } from '../../sketch/program/assemble.ts';
import { readDriverLog } from '../../sketch/program/driver-log.ts';
import type { Box } from '../painter.ts';
import { PassRunner } from '../pass-runner.ts';
import { createPass, type Pass } from '../pass.ts';
import type { ProgramCache } from '../program-cache.ts';
import { Program } from '../program.ts';
import type { Quality, Size } from '../protocol.ts';
import type { Stage } from '../stage.ts';
import { Surface } from '../surface.ts';
import type { UniformValues } from '../uniforms.ts';

const SLICE_MS = 10;

/** The frame or the question changed before the answer was whole. */
export class Stale extends Error {}

/** Where one kind of drawing goes. A runner learns what its draws cost, so pictures and single pixels have one each. */
class Easel {
  readonly runner: PassRunner;
  readonly #stage: Stage;
  #surface: Surface | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.runner = new PassRunner(stage.gpu, stage.channels);
  }

  surfaceFor({ width, height }: Size): Surface {
    const known = this.#surface?.layout.size ?? { width: 0, height: 0 };
    if (known.width >= width && known.height >= height) return this.#surface!;
    this.#surface?.destroy();
    const size = { width: Math.max(width, known.width), height: Math.max(height, known.height) };
    return (this.#surface = new Surface(this.#stage.gpu.gl, { size, format: 'floats', shape: 'flat' }));
  }

  destroy(): void {
    this.runner.destroy();
    this.#surface?.destroy();
  }
}

/** Runs probes with the inputs of the frame on screen, into floats of its own. It writes to no target. */
export class Bench {
  isAbandoned = (): boolean => false;
  readonly #stage: Stage;
  readonly #cache: ProgramCache;
  readonly #wide: Easel;
  readonly #narrow: Easel;
  readonly #refusals = new WeakMap<ProgramText, string>();

  constructor(stage: Stage, cache: ProgramCache) {
    this.#stage = stage;
    this.#cache = cache;
    this.#wide = new Easel(stage);
    this.#narrow = new Easel(stage);
  }

  async compile({ reading }: Pass, text: ProgramText): Promise<Pass> {
    if (!this.#refusals.has(text)) {
      const program = await this.#cache.get(text);
      if (program instanceof Program) {
        this.#cache.trim([program]);
        return createPass(reading, text, program);
      }
      this.#refusals.set(text, readDriverLog(program.fragment ?? program.link ?? '')[0].text);
    }
    throw new CannotInspect(`The graphics driver cannot record this here: ${this.#refusals.get(text)}`);
  }

  async picture(pass: Pass, values: UniformValues, quality: Quality): Promise<Floats> {
    const { size } = this.#stage.targets;
    const stride = pass.text.followsGrid ? this.#wide.runner.pacer.stride(size, quality) : 1;
    const centre = (stride >> 1) + 0.5;
    const coarse = { width: Math.ceil(size.width / stride), height: Math.ceil(size.height / stride) };
    const data = await this.#draw(
      this.#wide,
      pass,
      { ...values, mpn_grid: [centre, centre, stride] },
      coarse,
    );
    return { data, ...coarse, stride };
  }

  /** Part of the picture. Its corner must be even, as pixels are shaded in blocks of four. */
  region(pass: Pass, values: UniformValues, { x, y, ...size }: Box): Promise<Float32Array> {
    return this.#draw(this.#narrow, pass, { ...values, mpn_grid: [x + 0.5, y + 0.5, 1] }, size);
  }

  async pixel(pass: Pass, values: UniformValues, [x, y]: Pixel): Promise<number[]> {
    const block = await this.region(pass, values, { x: x & ~1, y: y & ~1, width: 2, height: 2 });
    const at = ((y & 1) * 2 + (x & 1)) * 4;
    return [...block.subarray(at, at + 4)];
  }

  /** Runs one pixel once for each slot of a table, and gives the results row by row. */
  async slots(
    pass: Pass,
    values: UniformValues,
    [x, y]: Pixel,
    columns: number,
    rows = 1,
  ): Promise<number[][][]> {
    const size = { width: columns * 2, height: rows * 2 };
    const pinned = { ...values, mpn_pin: [x & ~1, y & ~1, 1] };
    const data = columns && rows ? await this.#draw(this.#narrow, pass, pinned, size) : [];
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => {
        const at = ((row * 2 + (y & 1)) * size.width + column * 2 + (x & 1)) * 4;
        return [...data.slice(at, at + 4)];
      }),
    );
  }

  destroy(): void {
    this.#wide.destroy();
    this.#narrow.destroy();
  }

  async #draw(easel: Easel, pass: Pass, values: UniformValues, size: Size): Promise<Float32Array> {
    if (this.isAbandoned()) throw new Stale();
    const { targets } = this.#stage;
    // Targets have swapped their copies since, so the bindings are those that the frame had.
    const { inputs, bindings } = targets.get(pass.reading.tab.name).drawn!;
    const surface = easel.surfaceFor(size);
    if (pass.discards) surface.clear();
    const job = this.#stage.jobFor(pass, inputs, surface, targets.size);
    const outcome = await easel.runner.run({
      ...job,
      values: { ...job.values, ...values },
      bindings,
      size,
      sliceMs: SLICE_MS,
      isAbandoned: this.isAbandoned,
    });
    if (outcome === 'abandoned') throw new Stale();
    if (outcome !== 'done') throw new CannotInspect(outcome.cut.message.replace('This loop', 'A loop'));
    return surface.read({ x: 0, y: 0, ...size }) as Float32Array;
  }
}
