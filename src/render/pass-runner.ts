import { errorAt } from '../sketch/program/error-at.ts';
import { breathe } from './breathe.ts';
import type { Binding, Channels } from './channels.ts';
import { CutFlags, type CutPixel } from './cut-flags.ts';
import type { Gpu } from './gpu.ts';
import { LEAST_ALLOWANCE, raised, tooLong } from './loop-limit.ts';
import { Pacer } from './pacer.ts';
import type { Box } from './painter.ts';
import type { Pass } from './pass.ts';
import type { Cut, Size } from './protocol.ts';
import { noRoomFor } from './room.ts';
import type { Surface } from './surface.ts';
import type { UniformValues } from './uniforms.ts';

/** The most iterations that one draw could run, were all its pixels to loop without end. */
const WORST_DRAW = { software: 2 ** 28, hardware: 2 ** 34 };
const IDLE_DRAW_MS = 1.5;

/** One pass to draw into one surface. */
export interface Job {
  pass: Pass;
  values: UniformValues;
  bindings: (Binding | undefined)[];
  surface: Surface;
  face?: number;
  /** The corner of the surface to fill. */
  size: Size;
  sliceMs: number;
  /** Asked between slices. */
  isAbandoned(): boolean;
  /** Drawn in place of the full-screen triangle. */
  mesh?: {
    /** Makes sure that the vertices' loops end, and resolves to the job fitted to what they cost. */
    ready(job: Job): Promise<Job | Cut | 'abandoned'>;
    paint(job: Job, scissor: Box): void;
  };
}

export type Outcome = 'done' | 'abandoned' | Cut;

export const noRoom = ({ pass }: Job, what: string): Cut => ({
  cut: errorAt(pass.reading, undefined, noRoomFor(what)),
});

function halves({ x, y, width, height }: Box): Box[] {
  const half = (side: number): number => Math.ceil(side / 4) * 2;
  if (height > 8 || height >= width)
    return [
      { x, y, width, height: half(height) },
      { x, y: y + half(height), width, height: height - half(height) },
    ];
  return [
    { x, y, width: half(width), height },
    { x: x + half(width), y, width: width - half(width), height },
  ];
}

const usesFloats = ({ surface, bindings }: Job): boolean =>
  surface.layout.format !== 'bytes' || bindings.some((each) => each && 'layout' in each.source);

/** Draws one tab's pass in short slices, each waited for, and keeps its loops in check. */
export class PassRunner {
  readonly pacer = new Pacer();
  readonly #gpu: Gpu;
  readonly #channels: Channels;
  #flags: CutFlags | undefined;
  #allowance = LEAST_ALLOWANCE;
  #text: Pass['text'] | undefined;
  #lastBreath = 0;

  constructor(gpu: Gpu, channels: Channels) {
    this.#gpu = gpu;
    this.#channels = channels;
  }

  /** Drivers finish compiling at the first draw, even one of no pixels. */
  warm(job: Job): void {
    this.#paint(job, { x: 0, y: 0, width: 0, height: 0 });
    job.surface.read();
  }

  async run(asked: Job): Promise<Outcome> {
    const gpu = this.#gpu;
    const channel = this.#channels.reserve(asked.bindings);
    if (channel >= 0) return noRoom(asked, `the input of iChannel${channel}`);
    let job: Job | Cut | 'abandoned' = asked;
    if (!(gpu.filtersFloats && gpu.drawsFloats) && usesFloats(job))
      job = await (await import('./weak-floats.ts')).adaptToWeakFloats(gpu, job);
    if ('mesh' in job && job.mesh) job = await job.mesh.ready(job);
    if (job === 'abandoned' || 'cut' in job) return job;
    job.surface.bind(job.face, this.#flagsFor(job)?.surface);
    if (!job.surface.isComplete()) return noRoom(job, 'this tab at this size');
    if (job.pass.text !== this.#text) {
      this.#text = job.pass.text;
      this.#allowance = LEAST_ALLOWANCE;
      this.pacer.distrust();
    }
    this.#lastBreath = performance.now();
    const slices = this.pacer.slices(job.size, job.sliceMs);
    for (let slice = slices.next(); !slice.done;) {
      const time = { ms: 0 };
      const outcome = await this.#fill(job, slice.value, time);
      if (outcome !== 'done') return outcome;
      slice = slices.next(time.ms);
    }
    return 'done';
  }

  destroy(): void {
    this.#flags?.destroy();
  }

  async #fill(job: Job, box: Box, time: { ms: number }): Promise<Outcome> {
    const isGuarded = job.pass.text.loops.length > 0;
    const worstCase = isGuarded
      ? (box.width * box.height * this.#allowance) /
        WORST_DRAW[this.#gpu.isSoftware ? 'software' : 'hardware']
      : 0;
    if (worstCase > 1) {
      for (const half of halves(box)) {
        const outcome = await this.#fill(job, half, time);
        if (outcome !== 'done') return outcome;
      }
      return 'done';
    }
    if (await this.#givesWay(job)) return 'abandoned';
    const started = performance.now();
    let cut = await this.#draw(job, box);
    const ms = performance.now() - started;
    if (!cut) {
      time.ms += ms;
      // One dear pixel raised the allowance, and should not keep all later draws tiny.
      if (worstCase > 0.4 && ms < IDLE_DRAW_MS)
        this.#allowance = Math.max(LEAST_ALLOWANCE, this.#allowance / 2);
      return 'done';
    }
    // Find on one block of four pixels whether more is enough.
    const block = { x: cut.x & ~1, y: cut.y & ~1, width: 2, height: 2 };
    block.width = Math.min(2, job.size.width - block.x);
    block.height = Math.min(2, job.size.height - block.y);
    while (cut) {
      const more = raised(this.#allowance, this.#gpu);
      if (!more) {
        this.#text = undefined;
        return tooLong(this.#gpu, job.pass.reading, job.pass.text.loops[cut.loop], 'pixel');
      }
      this.#allowance = more;
      if (await this.#givesWay(job)) return 'abandoned';
      cut = await this.#draw(job, block);
    }
    return this.#fill(job, box, time);
  }

  async #givesWay(job: Job): Promise<boolean> {
    if (performance.now() - this.#lastBreath < 2) return false;
    await breathe();
    this.#lastBreath = performance.now();
    return job.isAbandoned();
  }

  async #draw(job: Job, box: Box): Promise<CutPixel | undefined> {
    const flags = this.#paint(job, box);
    if (flags) return flags.take(box);
    job.surface.read();
  }

  /** Binds everything anew, since a compile or another pass may have run between two slices. */
  #paint(job: Job, scissor: Box): CutFlags | undefined {
    const { pass, values, bindings, surface, face, size } = job;
    const flags = this.#flagsFor(job);
    this.#channels.bind(bindings);
    surface.bind(face, flags?.surface);
    pass.program.use({ ...values, mpn_allowance: [this.#allowance] });
    if (job.mesh) job.mesh.paint(job, scissor);
    else this.#gpu.paint({ viewport: { x: 0, y: 0, ...size }, scissor });
    return flags;
  }

  #flagsFor({ pass, surface }: Job): CutFlags | undefined {
    if (!pass.text.loops.length) return;
    const { size } = surface.layout;
    const known = this.#flags?.surface.layout.size;
    if (known?.width === size.width && known.height === size.height) return this.#flags;
    this.#flags?.destroy();
    return (this.#flags = new CutFlags(this.#gpu, size));
  }
}
