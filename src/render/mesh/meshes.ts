import { isMirrored, matricesOf } from '../../sketch/mesh/matrices.ts';
import { DEFAULT_MESH } from '../../sketch/mesh/settings.ts';
import { MESH_SHAPES, type MeshSettings } from '../../sketch/sketch.ts';
import type { Channels } from '../channels.ts';
import type { Gpu } from '../gpu.ts';
import type { Box } from '../painter.ts';
import { noRoom, type Job } from '../pass-runner.ts';
import type { Cut } from '../protocol.ts';
import { Backing } from './backing.ts';
import { MeshPainter } from './mesh-painter.ts';
import { batchFor, VertexTrial } from './vertex-trial.ts';

export { MeshPlan } from '../../sketch/mesh/plan.ts';

/** Not black, so that a black face still shows its outline. */
const BACKGROUND = [24 / 255, 26 / 255, 36 / 255, 1];
const BLOCK = { x: 0, y: 0, width: 2, height: 2 };
/** Every slice runs all the vertices again, so it is made long enough for its pixels to be most of it. */
const SLICE_PER_VERTEX_TIME = 3;

/** The loop guard's flags cannot be averaged over samples. */
const isSmooth = ({ pass, surface }: Job): boolean =>
  !pass.text.loops.length && surface.layout.format === 'bytes';

/** Makes a pass's job draw a mesh in place of the full-screen triangle. */
export class Meshes {
  readonly #gpu: Gpu;
  readonly #channels: Channels;
  readonly #painter: MeshPainter;
  readonly #backing: Backing;
  readonly #trial: VertexTrial;

  constructor(gpu: Gpu, channels: Channels) {
    this.#gpu = gpu;
    this.#channels = channels;
    this.#painter = new MeshPainter(gpu);
    this.#backing = new Backing(gpu.gl);
    this.#trial = new VertexTrial(gpu, this.#painter, channels);
  }

  adapt(job: Job, settings = DEFAULT_MESH): Job {
    const { shape, cull, depthTest } = settings;
    // No uniform: the values are also what tells one picture from another.
    const switches = [MESH_SHAPES.indexOf(shape), +cull, +depthTest, +isMirrored(settings)];
    return {
      ...job,
      values: {
        ...job.values,
        ...matricesOf(settings, job.size.width, job.size.height),
        mpn_switches: switches,
      },
      mesh: {
        ready: (job) => this.#ready(job, settings),
        paint: (job, scissor) => this.#paint(job, settings, scissor),
      },
    };
  }

  async #ready(job: Job, settings: MeshSettings): Promise<Job | Cut | 'abandoned'> {
    if (!this.#painter.reserve(settings)) return noRoom(job, 'the mesh');
    if (!this.#backing.reserve(job.surface, isSmooth(job))) return noRoom(job, 'a mesh at this size');
    const allowance = job.pass.text.mesh!.trial && (await this.#trial.run(job, settings));
    if (allowance && typeof allowance !== 'number') return allowance;
    const allowed = allowance ? { ...job, values: { ...job.values, mpn_vertexAllowance: [allowance] } } : job;
    const started = performance.now();
    this.#channels.bind(job.bindings);
    job.surface.bind();
    job.pass.program.use(allowed.values);
    this.#paint(allowed, settings, BLOCK);
    job.surface.read();
    return { ...allowed, sliceMs: job.sliceMs + SLICE_PER_VERTEX_TIME * (performance.now() - started) };
  }

  #paint(job: Job, settings: MeshSettings, scissor: Box): void {
    // Warming a program comes before `ready`.
    if (!this.#painter.reserve(settings)) return;
    const { surface, size, values } = job;
    const { gl } = this.#gpu;
    const { indexCount } = this.#painter.meshOf(settings);
    const [allowance] = values.mpn_vertexAllowance ?? [];
    const batch = allowance ? batchFor(allowance) : indexCount;
    const draw = (offset: number, count: number): void =>
      this.#painter.triangles(settings, { viewport: { x: 0, y: 0, ...size }, scissor, offset, count });
    this.#backing.draw(surface, scissor, isSmooth(job), () => {
      // Drawing nothing has regl set the scissor box, which bounds the clearing.
      draw(0, 0);
      gl.clearBufferfv(gl.COLOR, 0, BACKGROUND);
      gl.clearBufferfv(gl.DEPTH, 0, [1]);
      for (let offset = 0; offset < indexCount; offset += batch) {
        if (offset) gl.flush();
        draw(offset, Math.min(batch, indexCount - offset));
      }
    });
  }
}
