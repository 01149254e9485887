import type { Span } from '../glsl/token.ts';
import type { FrameInputs, Quality, Size } from '../render/protocol.ts';
import { isError, type Diagnostic } from '../sketch/diagnostic.ts';
import type { Answer, Question } from '../sketch/inspect/question.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { Builds } from './builds.ts';
import { Display } from './display.ts';
import { Emitter } from './emitter.ts';
import { FrameLoop } from './frame-loop.ts';
import type { Media } from './media/media.ts';
import { Orbit } from './orbit/orbit.ts';
import { Peripherals } from './peripherals.ts';
import { Pointer } from './pointer.ts';
import { Queue } from './queue.ts';
import { Reports } from './reports.ts';
import { SAFE_SIDE, within } from './size.ts';
import type { Speaker } from './sound/speaker.ts';
import { ignoreLoss, Supervisor } from './supervisor.ts';
import { Timeline } from './timeline.ts';
import type { Engine, PlayerEvents, PlayerOptions, PlayerStatus, Trouble } from './types.ts';

export const createEngine = (canvas: HTMLCanvasElement, options: PlayerOptions = {}): Engine =>
  new WorkerEngine(canvas, options);

/** Puts the player's parts together, and orders the calls that reach the worker. */
class WorkerEngine extends Emitter<PlayerEvents> implements Engine {
  readonly speaker: Speaker;
  readonly media: Media;
  readonly #display: Display;
  readonly #worker: Supervisor;
  readonly #timeline: Timeline;
  readonly #loop: FrameLoop;
  readonly #listening = new AbortController();
  /** Frames, and all else that touches what they are drawn into. Edits compile beside it. */
  readonly #drawing = new Queue();
  readonly #builds: Builds;
  readonly #peripherals: Peripherals;
  readonly #orbit: Orbit;
  readonly #reports = new Reports((report) => this.emit('report', report));
  #drawsByItself: boolean;
  readonly #guardsLoops: boolean;
  #followsHover = false;
  #isOpening = false;
  #sizeAsked: Size | undefined;

  constructor(canvas: HTMLCanvasElement, { autoplay = true, guard = true, loadFile }: PlayerOptions) {
    super();
    this.#display = new Display(canvas);
    this.#worker = new Supervisor({
      restore: () => this.#restore(),
      trouble: (trouble) => this.emit('trouble', trouble),
    });
    this.#builds = new Builds(this.#worker, {
      given: (sketch, opens) => this.media.use(sketch, opens),
      sent: () => this.#react('redraw'),
      built: (sketch, { diagnostics, compileMs, soundId }) => {
        void this.#peripherals.soundtrack.revise(sketch, soundId);
        this.#orbit.revise();
        this.#reports.built({ sketch, diagnostics, compileMs });
        this.#loop.request('redraw');
      },
    });
    const { signal } = this.#listening;
    const pointer = new Pointer(canvas, signal, (isOnlyHover) => {
      if (!isOnlyHover || this.#followsHover) this.#react('advance');
    });
    this.#orbit = new Orbit(canvas, signal, {
      sketch: () => this.#builds.sketch!,
      move: (camera) => {
        this.update({ ...this.#builds.sketch!, camera });
        this.emit('camera', camera);
      },
    });
    this.#timeline = new Timeline(pointer);
    this.#guardsLoops = guard;
    this.#loop = new FrameLoop(this.#timeline, {
      draw: (choose) =>
        this.#drawing
          .add(async () => void (await this.#draw(...choose())))
          .catch((error) => {
            if (this.#worker.stopped) this.#loop.enabled = false;
            ignoreLoss(error);
          }),
      cancel: () => this.#cancelFrame(),
      idle: () => this.#emitStatus(),
    });
    this.#peripherals = new Peripherals({
      canvas,
      signal,
      loadFile,
      worker: this.#worker,
      timeline: this.#timeline,
      request: (kind) => this.#react(kind),
      raise: (raised) => this.#reports.add(raised),
    });
    ({ speaker: this.speaker, media: this.media } = this.#peripherals);
    this.speaker.on('change', () => this.#emitStatus());
    this.on('trouble', () => this.#peripherals.follow());
    this.#drawsByItself = autoplay;
    this.#timeline.jump(0, autoplay);
    const resume = (): void => {
      this.#timeline.interrupt();
      this.#loop.request('redraw');
    };
    document.addEventListener('visibilitychange', resume, { signal });
    this.#worker.call('resize', this.#display.size).catch(ignoreLoss);
  }

  get started(): Promise<number> {
    return this.#worker.started;
  }

  get stopped(): Trouble | undefined {
    return this.#worker.stopped;
  }

  get shown(): FrameInputs | undefined {
    return this.#timeline.shown;
  }

  get status(): PlayerStatus {
    const { clock, shown, rate } = this.#timeline;
    const { animated, stride } = this.#loop;
    const time = animated && clock.running && shown ? shown.time : clock.seconds;
    return {
      playing: clock.running,
      time,
      frame: shown?.frame ?? 0,
      fps: (animated && rate.value) || 0,
      stride,
      ...this.#display.size,
    };
  }

  async open(sketch: Sketch): Promise<Diagnostic[]> {
    this.#builds.sketch = sketch;
    this.#builds.guard = this.#guardsLoops;
    this.#peripherals.leaveSketch();
    this.#cancelFrame();
    // The first frame is asked for at once, so that the worker goes from the compile straight to it.
    const { opening } = await this.#drawing.add(async () => {
      // An edit still compiling belongs to the sketch before.
      await this.#builds.idle();
      this.#peripherals.soundtrack.close();
      const opening = this.#worker.persist(() => this.#builds.open(sketch));
      // An edit made meanwhile must not be undone by the opening.
      if (this.#builds.sketch !== sketch) this.#builds.update(this.#builds.sketch!);
      this.#restart(0);
      this.#isOpening = true;
      this.#wake();
      return { opening };
    });
    const diagnostics = (await opening.catch(ignoreLoss))?.diagnostics;
    if (!diagnostics || diagnostics.some(isError)) this.#display.show(null);
    await Promise.all([this.media.ready(), this.#orbit.ready()]);
    return diagnostics ?? [];
  }

  update(sketch: Sketch): void {
    this.#builds.update(sketch);
  }

  drive(sketch: Sketch): void {
    this.#builds.update(sketch, { settles: false });
  }

  prepare(spans: Span[]): void {
    this.#builds.prepare(spans);
  }

  dropGuard(): void {
    this.#builds.guard = false;
    if (this.#builds.sketch) this.update(this.#builds.sketch);
  }

  play(): void {
    this.#drawsByItself = true;
    this.#timeline.jump(this.#timeline.clock.seconds, true);
    this.#wake();
    this.#emitStatus();
  }

  pause(): void {
    if (!this.#timeline.clock.running) return;
    this.#timeline.jump(this.status.time, false);
    this.#cancelFrame();
    this.#loop.request('redraw');
    this.#emitStatus();
  }

  step(): Promise<Diagnostic[]> {
    this.pause();
    return this.#whenBuilt(() => this.#draw(this.#timeline.stepped(), 'exact'));
  }

  rewind(): Promise<void> {
    this.#cancelFrame();
    return this.#drawing.add(async () => {
      await this.#worker.call('rewind').catch(ignoreLoss);
      this.#restart(0);
      this.#react('redraw');
    });
  }

  seek(seconds: number): void {
    this.#timeline.jump(seconds);
    this.#react('redraw');
  }

  async resize(width: number, height: number): Promise<void> {
    if (width === this.#sizeAsked?.width && height === this.#sizeAsked.height)
      return this.#drawing.add(async () => {});
    this.#sizeAsked = { width, height };
    this.#cancelFrame();
    await this.#drawing.add(async () => {
      // Only a large picture waits to hear the device's limit.
      const size = within(
        { width, height },
        Math.max(width, height) > SAFE_SIDE ? await this.started : SAFE_SIDE,
      );
      this.#worker.call('resize', size).catch(ignoreLoss);
      this.#display.size = size;
      this.#emitStatus();
    });
    this.#loop.hurry();
    this.#wake();
  }

  pinStride(stride: number | undefined): void {
    this.#loop.pinnedStride = stride;
    this.#loop.request('redraw');
  }

  readPixels(): Promise<ImageData> {
    return this.#whenBuilt(async () => {
      const { shown } = this.#timeline;
      if (shown && this.#loop.stride > 1) await this.#draw(shown, 'exact');
      return this.#worker.call('read');
    });
  }

  async inspect(question: Question | 'cancel' | 'close'): Promise<Answer> {
    const ask = (): Promise<Answer> => this.#worker.call('inspect', question);
    return (await (question === 'cancel' ? ask() : this.#drawing.add(ask)).catch(ignoreLoss)) ?? 'stale';
  }

  thumbnail(width: number): Promise<Blob> {
    return this.#display.thumbnail(width);
  }

  run(): void {
    this.#worker.run();
  }

  destroy(): void {
    this.#loop.enabled = false;
    this.#listening.abort();
    this.#worker.destroy();
  }

  /** For exact results: after every edit so far has compiled, and again should the worker be lost. */
  #whenBuilt<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#drawing.add(() => this.#worker.persist(() => this.#builds.whenSettled(work)));
  }

  /** Resolves to what the frame raised. */
  async #draw(inputs: FrameInputs, quality: Quality): Promise<Diagnostic[]> {
    const mediaTimes = await this.media.prepare({ ...inputs, isExact: quality === 'exact' });
    const result = mediaTimes
      ? await this.#worker.call('draw', { ...inputs, mediaTimes }, quality)
      : 'cancelled';
    if (result === 'cancelled') return [];
    const [drawn, raised] = result && 'cut' in result ? [undefined, [result.cut]] : [result, []];
    if (drawn?.bitmap) this.#display.show(drawn.bitmap);
    if (drawn) this.#timeline.show({ ...inputs, frame: drawn.frame });
    if (drawn && quality === 'exact' && !this.#timeline.clock.running) this.#timeline.clock.set(inputs.time);
    this.#loop.animated = !!drawn && (drawn.animated || this.media.isMoving);
    this.#loop.stride = drawn?.stride ?? 1;
    this.#followsHover = drawn?.followsHover ?? false;
    this.#reports.afterFrame(raised);
    this.#emitStatus();
    if (drawn) this.emit('drawn', !!drawn.bitmap);
    if (this.#isOpening) this.emit('opened', undefined);
    this.#isOpening = false;
    return raised;
  }

  #cancelFrame(): void {
    this.media.cancel();
    this.#worker.call('cancel').catch(ignoreLoss);
  }

  /** A canvas of no size is not laid out yet, and a first frame on it would set buffers up at the wrong size. */
  #wake(): void {
    this.#loop.enabled = this.#drawsByItself && !!this.#builds.sketch && this.#display.isLaidOut;
    this.#loop.request('redraw');
  }

  #react(kind: 'redraw' | 'advance'): void {
    this.#loop.hurry();
    this.#loop.request(kind);
  }

  #restart(seconds: number): void {
    this.#timeline.shown = undefined;
    this.#timeline.jump(seconds);
    this.#emitStatus();
  }

  /** Teaches a new worker the size and the sketch. Time goes on; frames count from 0, so that buffers set themselves up. */
  #restore(): void {
    const { sketch } = this.#builds;
    this.#worker.call('resize', this.#display.size).catch(ignoreLoss);
    if (!sketch) return;
    this.#restart(this.#timeline.clock.seconds);
    this.#builds.open(sketch).then(() => this.#wake(), ignoreLoss);
  }

  #emitStatus(): void {
    this.#peripherals.follow();
    this.emit('status', this.status);
  }
}
