import type { MeshSettings } from '../../sketch/sketch.ts';
import { breathe } from '../breathe.ts';
import type { Channels } from '../channels.ts';
import type { Gpu } from '../gpu.ts';
import { LEAST_ALLOWANCE, raised, tooLong } from '../loop-limit.ts';
import type { Job } from '../pass-runner.ts';
import { ProgramCache } from '../program-cache.ts';
import { Program } from '../program.ts';
import type { Cut } from '../protocol.ts';
import { Surface } from '../surface.ts';
import type { MeshPainter } from './mesh-painter.ts';

/** The most iterations that one draw could run, were all its vertices to loop without end. */
const WORST_DRAW = 2 ** 24;
const PIXEL = { x: 0, y: 0, width: 1, height: 1 };

/** How many vertices one draw may take: whole triangles. */
export const batchFor = (allowance: number): number => 3 * Math.floor(WORST_DRAW / allowance / 3);

/**
 * A vertex that was cut may lie off the screen or in a culled triangle, so it cannot report through its pixels.
 * Before a frame, the vertices are therefore drawn as points, and only those that were cut land on the one pixel.
 */
export class VertexTrial {
  readonly #gpu: Gpu;
  readonly #painter: MeshPainter;
  readonly #channels: Channels;
  readonly #programs: ProgramCache;
  readonly #verdict: Surface;

  constructor(gpu: Gpu, painter: MeshPainter, channels: Channels) {
    const { gl } = (this.#gpu = gpu);
    this.#painter = painter;
    this.#channels = channels;
    this.#programs = new ProgramCache(gl);
    this.#verdict = new Surface(gl, { size: PIXEL, format: 'bytes', shape: 'flat' });
  }

  /** Resolves to an allowance that every vertex stays within. */
  async run(job: Job, settings: MeshSettings): Promise<number | Cut | 'abandoned'> {
    const { reading, loops, trial } = job.pass.text.mesh!;
    const program = await this.#programs.get(trial!);
    // The trial needs one varying more than the user's program, which may have taken them all.
    if (!(program instanceof Program)) return this.#gpu.mostIterations;
    this.#programs.trim([program]);
    const { vertexCount } = this.#painter.meshOf(settings);
    let allowance = LEAST_ALLOWANCE;
    for (let offset = 0; offset < vertexCount;) {
      const count = Math.min(vertexCount - offset, batchFor(allowance));
      this.#channels.bind(job.bindings);
      this.#verdict.clear();
      program.use({ ...job.values, mpn_vertexAllowance: [allowance] });
      this.#painter.points(settings, { viewport: PIXEL, scissor: PIXEL, offset, count });
      const [low, high] = this.#verdict.read();
      const loop = low + high * 256 - 1;
      const more = raised(allowance, this.#gpu);
      if (loop < 0) offset += count;
      else if (more) allowance = more;
      else return tooLong(this.#gpu, reading, loops[loop], 'vertex');
      await breathe();
      if (job.isAbandoned()) return 'abandoned';
    }
    return allowance;
  }
}
