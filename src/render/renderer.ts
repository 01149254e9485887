import type { Sketch } from '../sketch/sketch.ts';
import { breathe } from './breathe.ts';
import { drawFaces } from './faces.ts';
import { CHANGES_WITH_HOVER, CHANGES_WITH_TIME } from './host-values.ts';
import { isInOlderCode } from './loop-limit.ts';
import type { Job, Outcome } from './pass-runner.ts';
import { buildsOnLastFrame, keepsPixels, uses, type Pass } from './pass.ts';
import type { BuildOptions, Built, Calls, Cut, FrameInputs, Quality, Size } from './protocol.ts';
import { readUpright, toBitmap } from './screen.ts';
import type { Stage } from './stage.ts';
import type { Target } from './target.ts';

export const SLICE_MS = 7;
export const EXACT_SLICE_MS = 100;
/** The longest that a build waits for the frame with its numbers. */
const HEAD_START_MS = 40;
/** How long the page may take to paint a typed letter. */
const LETTER_MS = 25;

const hasMemory = (passes: Pass[]): boolean => passes.length > 1 || passes.some(buildsOnLastFrame);

/** Software WebGL takes every core, so unless an edit has something to show, the page paints its letter first. */
const standBack = (building: Promise<Built>): Promise<void> =>
  new Promise((resolve) => {
    setTimeout(resolve, LETTER_MS);
    building.then(({ diagnostics }) => diagnostics.length || resolve(), resolve);
  });

/** Equal for two jobs that give the same pixels from the same earlier passes. */
const signatureOf = ({ pass, values, bindings, size }: Job): string =>
  JSON.stringify([
    pass.program.id,
    values,
    size,
    pass.reading.tab.channels,
    bindings.map((each) => each && 'version' in each.source && each.source.version),
  ]);

/** Draws whole frames of the stage's sketch. However it is paced or interrupted, each frame advances buffers once. */
export class Renderer {
  readonly #stage: Stage;
  /** Frames begin after this. */
  #holdUp: Promise<unknown> | undefined;
  /** The last frame that was begun. */
  #current: { inputs: FrameInputs; isWhole: boolean } | undefined;
  #shown: { programId: number; stride: number; size: Size } | undefined;
  #cancelled = false;
  #onUpToDate: (() => void) | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  open(sketch: Sketch, options: BuildOptions): Promise<Built> {
    this.#stage.close();
    this.rewind();
    return (this.#holdUp = this.#stage.build(sketch, options));
  }

  /** Reading long code again takes longer than a frame, so changed live numbers are drawn first. */
  async update(sketch: Sketch, options: BuildOptions): Promise<Built> {
    if (options.isWatched && this.#stage.foresee(sketch)) {
      await new Promise<void>((resolve) => {
        this.#onUpToDate = resolve;
        setTimeout(resolve, HEAD_START_MS);
      });
      // The frame is sent off before the reading starts.
      await breathe();
      return this.#stage.build(sketch, options);
    }
    const building = this.#stage.build(sketch, options);
    if (this.#stage.gpu.isSoftware) this.#holdUp = standBack(building);
    return building;
  }

  rewind(): void {
    this.#stage.targets.rewind();
    this.#current = this.#shown = undefined;
  }

  cancel(): void {
    this.#cancelled = true;
  }

  read(): ImageData {
    return readUpright(this.#stage.targets.get('Image').front);
  }

  async draw(asked: FrameInputs, quality: Quality): Promise<ReturnType<Calls['draw']>> {
    this.#cancelled = false;
    await this.#holdUp;
    const before = this.#shown;
    const result = await this.#advanceTo(asked, quality);
    const isUpToDate = this.#stage.drawing === this.#stage.passes;
    this.#stage.drawing = [];
    const { passes, gpu, targets } = this.#stage;
    if (typeof result === 'object' && isInOlderCode(result, this.#stage.sketch!)) return;
    if (result !== 'done' || !this.#shown) return result === 'done' ? undefined : result;
    const { stride, size } = this.#shown;
    const { frame } = this.#current!.inputs;
    const bitmap = this.#shown === before ? undefined : await toBitmap(gpu, targets.get('Image').front, size);
    if (isUpToDate) this.#onUpToDate?.();
    return {
      bitmap,
      frame,
      stride,
      animated: hasMemory(passes) || passes.some((pass) => uses(pass, CHANGES_WITH_TIME)),
      followsHover: passes.some((pass) => uses(pass, CHANGES_WITH_HOVER)),
    };
  }

  async #advanceTo(asked: FrameInputs, quality: Quality): Promise<'done' | 'cancelled' | Cut> {
    for (;;) {
      const { passes } = this.#stage;
      if (!passes.length) return 'done';
      // Buffers cannot go back a frame, and must not skip one that was interrupted.
      const begun = hasMemory(passes) ? this.#current : undefined;
      const isCatchingUp = !!begun && !begun.isWhole && begun.inputs.frame < asked.frame;
      const inputs = isCatchingUp
        ? begun.inputs
        : { ...asked, frame: Math.max(asked.frame, begun?.inputs.frame ?? 0) };
      // A quick frame is let finish, or a stream of edits would show none.
      const isOutdated = (): boolean =>
        passes.length !== this.#stage.passes.length ||
        passes.some(
          ({ text, reading }, at) =>
            reading.tab.name !== this.#stage.passes[at].reading.tab.name ||
            (quality !== 'quick' && text !== this.#stage.passes[at].text),
        );
      this.#stage.drawing = passes;
      const outcome = await this.#drawFrame(
        passes,
        inputs,
        quality,
        () => quality !== 'exact' && (this.#cancelled || isOutdated()),
      );
      if (outcome === 'abandoned') {
        if (this.#cancelled) return 'cancelled';
        if (quality === 'steady' || quality === 1) quality = 'quick';
      } else if (outcome !== 'done' || !isCatchingUp) return outcome;
    }
  }

  async #drawFrame(
    passes: Pass[],
    inputs: FrameInputs,
    quality: Quality,
    isAbandoned: () => boolean,
  ): Promise<Outcome> {
    const stage = this.#stage;
    const targetOf = (pass: Pass): Target => stage.targets.get(pass.reading.tab.name);
    const jobOf = (pass: Pass): Job & { inputs: FrameInputs } => {
      const target = targetOf(pass);
      // A buffer added later counts its own frames, so that it can set itself up.
      const frame =
        pass === passes.at(-1) ? inputs.frame : inputs.frame - (target.firstFrame ??= inputs.frame);
      return {
        ...stage.jobFor(pass, { ...inputs, frame }, target.back),
        inputs: { ...inputs, frame },
        sliceMs: quality === 'exact' ? EXACT_SLICE_MS : SLICE_MS,
        isAbandoned,
      };
    };
    const image = passes.at(-1)!;
    const coarsens = image.text.followsGrid && !buildsOnLastFrame(image);
    const stride = coarsens
      ? stage.runnerOf(image).pacer.stride(stage.targets.size, quality, !this.#isShowing(image))
      : 1;
    if (inputs.frame !== this.#current?.inputs.frame && (hasMemory(passes) || quality === 'exact'))
      stage.targets.beginFrame();
    this.#current = { inputs, isWhole: false };

    const firstStale = passes.findIndex(
      (pass) =>
        targetOf(pass).signature !== signatureOf(jobOf(pass)) ||
        (pass === image && (this.#shown?.stride ?? Infinity) > stride),
    );
    const stale = firstStale < 0 ? [] : passes.slice(firstStale);
    // The picture on screen stays in front, unless the pass needs the one before it.
    for (const pass of stale) {
      if (pass !== image || buildsOnLastFrame(pass)) targetOf(pass).undo();
      else targetOf(pass).signature = undefined;
    }
    for (const pass of stale) {
      const job = jobOf(pass);
      const signature = signatureOf(job);
      const paced = pass === image ? this.#readyImage(job, stride) : job;
      const started = performance.now();
      const outcome = await drawFaces(this.#stage, paced);
      if (outcome !== 'done') return outcome;
      targetOf(pass).commit(signature);
      targetOf(pass).drawn = {
        ...job,
        ms: (performance.now() - started) * (pass === image ? stride ** 2 : 1),
      };
      if (pass === image) this.#shown = { programId: pass.program.id, stride, size: paced.size };
    }
    this.#current.isWhole = true;
    return 'done';
  }

  #isShowing({ program }: Pass): boolean {
    return this.#shown?.programId === program.id;
  }

  #readyImage(job: Job, stride: number): Job {
    const { pass, surface, size, values } = job;
    if (keepsPixels(pass) && this.#isShowing(pass)) surface.copyFrom(this.#stage.targets.get('Image').front);
    else if (pass.discards) surface.clear();
    const centre = (stride >> 1) + 0.5;
    const coarse = { width: Math.ceil(size.width / stride), height: Math.ceil(size.height / stride) };
    return { ...job, size: coarse, values: { ...values, mpn_grid: [centre, centre, stride] } };
  }
}
