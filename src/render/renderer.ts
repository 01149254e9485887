import { diagnose } from '../sketch/program/diagnose.ts';
import { planPass, type ProgramText } from '../sketch/program/plan.ts';
import { findTab, type Sketch } from '../sketch/sketch.ts';
import { breathe } from './breathe.ts';
import type { Gpu } from './gpu.ts';
import { Pacer } from './pacer.ts';
import type { Box } from './painter.ts';
import { ProgramCache } from './program-cache.ts';
import { Program } from './program.ts';
import type { Built, Drawn, FrameInputs, Quality, Size } from './protocol.ts';
import { readUpright, toBitmap } from './screen.ts';
import { Surface } from './surface.ts';
import type { UniformValues } from './uniforms.ts';

const SLICE_MS = 7;
const EXACT_SLICE_MS = 40;
const PIXEL = { width: 1, height: 1 };
const CHANGING = new Set(['iTime', 'iTimeDelta', 'iFrame', 'iFrameRate', 'iDate']);

interface Pass {
  program: Program;
  text: ProgramText;
}

export class Renderer {
  readonly #gpu: Gpu;
  readonly #cache: ProgramCache;
  #pacer = new Pacer();
  #pass: Pass | undefined;
  #front: Surface;
  #back: Surface;
  #shown: { signature: string; stride: number } | undefined;
  #cancelled = false;
  #opening: Promise<unknown> | undefined;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.#cache = new ProgramCache(gpu.gl);
    this.#front = new Surface(gpu.gl, PIXEL);
    this.#back = new Surface(gpu.gl, PIXEL);
  }

  open(sketch: Sketch): Promise<Built> {
    this.#pass = undefined;
    this.#pacer = new Pacer();
    this.rewind();
    return (this.#opening = this.update(sketch));
  }

  async update(sketch: Sketch): Promise<Built> {
    const [started, compiles] = [performance.now(), this.#cache.compiles];
    const tab = findTab(sketch, 'Image')!;
    const plan = planPass(tab);
    const logs: string[] = [];
    const texts = !plan.rewritten
      ? []
      : plan.problems.length
        ? [plan.plain()]
        : [plan.rewritten, plan.plain()];
    for (const text of texts) {
      const program = await this.#cache.get(text.fragment);
      if (!(program instanceof Program)) {
        logs.push(program.log);
        continue;
      }
      if (program !== this.#pass?.program) {
        this.#cache.trim(this.#pass ? [this.#pass.program] : []);
        this.#pass = { program, text };
        this.#pacer.distrust();
        // Drivers finish compiling at the first draw, even one of no pixels.
        this.#drawSlice(program, {}, PIXEL, { x: 0, y: 0, width: 0, height: 0 });
      }
      return {
        diagnostics: [],
        compileMs: this.#cache.compiles > compiles ? performance.now() - started : 0,
      };
    }
    return { diagnostics: diagnose(tab, plan, logs[0]), compileMs: performance.now() - started };
  }

  async draw(inputs: FrameInputs, quality: Quality): Promise<Drawn | 'cancelled' | undefined> {
    await this.#opening;
    const pass = this.#pass;
    if (!pass) return;
    this.#cancelled = false;
    const { program, text } = pass;
    const { size } = this.#back;
    const stride = text.coarsens ? this.#pacer.stride(size, quality) : 1;
    const values: UniformValues = {
      iResolution: [size.width, size.height, 1],
      iTime: [inputs.time],
      iTimeDelta: [inputs.delta],
      iFrame: [inputs.frame],
      iFrameRate: [inputs.rate],
      iDate: inputs.date,
      iMouse: inputs.mouse,
      iSampleRate: [44100],
    };
    const animated = program.uniforms.some(({ name }) => CHANGING.has(name));
    const signature = JSON.stringify([program.id, program.uniforms.map(({ name }) => values[name])]);
    if (quality !== 'exact' && signature === this.#shown?.signature && this.#shown.stride <= stride) {
      return { stride: this.#shown.stride, animated };
    }
    const centre = (stride >> 1) + 0.5;
    values.mp_grid = [centre, centre, stride];
    const drawn = { width: Math.ceil(size.width / stride), height: Math.ceil(size.height / stride) };
    const slices = this.#pacer.slices(drawn, quality === 'exact' ? EXACT_SLICE_MS : SLICE_MS);
    for (let slice = slices.next(); !slice.done;) {
      slice = slices.next(this.#drawSlice(program, values, drawn, slice.value));
      if (slice.done) break;
      await breathe();
      if (this.#cancelled && quality !== 'exact') return 'cancelled';
      if (this.#pass !== pass && quality !== 'exact')
        return this.draw(inputs, typeof quality === 'number' ? quality : 'quick');
    }
    [this.#front, this.#back] = [this.#back, this.#front];
    this.#shown = { signature, stride };
    return { bitmap: await toBitmap(this.#gpu, this.#front, drawn), stride, animated };
  }

  #drawSlice(program: Program, values: UniformValues, drawn: Size, scissor: Box): number {
    const started = performance.now();
    this.#back.bind();
    program.use(values);
    this.#gpu.paint({ viewport: { x: 0, y: 0, ...drawn }, scissor });
    this.#back.read(PIXEL);
    return performance.now() - started;
  }

  cancel(): void {
    this.#cancelled = true;
  }

  resize(size: Size): void {
    for (const surface of [this.#front, this.#back]) surface.destroy();
    this.#front = new Surface(this.#gpu.gl, size);
    this.#back = new Surface(this.#gpu.gl, size);
    this.#shown = undefined;
  }

  rewind(): void {
    for (const surface of [this.#front, this.#back]) surface.clear();
    this.#shown = undefined;
  }

  read(): ImageData {
    return readUpright(this.#front);
  }
}
