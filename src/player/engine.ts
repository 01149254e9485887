import type { Span } from '../glsl/token.ts';
import type { FrameInputs } from '../render/protocol.ts';
import { isError, type Diagnostic } from '../sketch/diagnostic.ts';
import type { Answer, Question } from '../sketch/inspect/question.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { Builds } from './builds.ts';
import { Emitter } from './emitter.ts';
import { Frames } from './frames.ts';
import type { Media } from './media/media.ts';
import { Orbit } from './orbit/orbit.ts';
import { Peripherals } from './peripherals.ts';
import { Reports } from './reports.ts';
import type { Speaker } from './sound/speaker.ts';
import { ignoreLoss, Supervisor } from './supervisor.ts';
import type { Engine, PlayerEvents, PlayerOptions, PlayerStatus, Trouble } from './types.ts';

export const createEngine = (canvas: HTMLCanvasElement, options: PlayerOptions = {}): Engine =>
  new WorkerEngine(canvas, options);

/** Puts the player's parts together, and orders the calls that reach the worker. */
class WorkerEngine extends Emitter<PlayerEvents> implements Engine {
  readonly speaker: Speaker;
  readonly media: Media;
  readonly #frames: Frames;
  readonly #worker: Supervisor;
  readonly #listening = new AbortController();
  readonly #builds: Builds;
  readonly #peripherals: Peripherals;
  readonly #orbit: Orbit;
  readonly #reports = new Reports((report) => this.emit('report', report));
  #drawsByItself: boolean;
  readonly #guardsLoops: boolean;
  #isOpening = false;

  constructor(canvas: HTMLCanvasElement, { autoplay = true, guard = true, loadFile }: PlayerOptions) {
    super();
    const { signal } = this.#listening;
    this.#frames = new Frames(canvas, signal, {
      worker: () => this.#worker,
      media: () => this.media,
      changed: () => this.#emitStatus(),
      ended: (raised, isNew) => {
        this.#reports.afterFrame(raised);
        this.#emitStatus();
        if (isNew !== undefined) this.emit('drawn', isNew);
        if (this.#isOpening) this.emit('opened', undefined);
        this.#isOpening = false;
      },
    });
    this.#worker = new Supervisor({
      restore: () => this.#restore(),
      trouble: (trouble) => this.emit('trouble', trouble),
    });
    this.#builds = new Builds(this.#worker, {
      given: (sketch, opens) => this.media.use(sketch, opens),
      sent: () => this.#frames.react('redraw'),
      built: (sketch, { diagnostics, compileMs, soundId }) => {
        void this.#peripherals.soundtrack.revise(sketch, soundId);
        this.#orbit.revise();
        this.#reports.built({ sketch, diagnostics, compileMs });
        this.#frames.loop.request('redraw');
      },
    });
    this.#orbit = new Orbit(canvas, signal, {
      sketch: () => this.#builds.sketch!,
      move: (camera) => {
        this.update({ ...this.#builds.sketch!, camera });
        this.emit('camera', camera);
      },
    });
    this.#guardsLoops = guard;
    this.#peripherals = new Peripherals({
      canvas,
      signal,
      loadFile,
      worker: this.#worker,
      timeline: this.#frames.timeline,
      request: (kind) => this.#frames.react(kind),
      raise: (raised) => this.#reports.add(raised),
    });
    ({ speaker: this.speaker, media: this.media } = this.#peripherals);
    this.speaker.on('change', () => this.#emitStatus());
    this.on('trouble', () => this.#peripherals.follow());
    this.#drawsByItself = autoplay;
    this.#frames.timeline.jump(0, autoplay);
    this.#frames.sendSize();
  }

  get started(): Promise<number> {
    return this.#worker.started;
  }

  get stopped(): Trouble | undefined {
    return this.#worker.stopped;
  }

  get shown(): FrameInputs | undefined {
    return this.#frames.timeline.shown;
  }

  get status(): PlayerStatus {
    return this.#frames.status;
  }

  async open(sketch: Sketch): Promise<Diagnostic[]> {
    this.#builds.sketch = sketch;
    this.#builds.guard = this.#guardsLoops;
    this.#peripherals.leaveSketch();
    this.#frames.cancel();
    // The first frame is asked for at once, so that the worker goes from the compile straight to it.
    const { opening } = await this.#frames.queue.add(async () => {
      // An edit still compiling belongs to the sketch before.
      await this.#builds.idle();
      this.#peripherals.soundtrack.close();
      const opening = this.#worker.persist(() => this.#builds.open(sketch));
      // An edit made meanwhile must not be undone by the opening.
      if (this.#builds.sketch !== sketch) this.#builds.update(this.#builds.sketch!);
      this.#frames.restart(0);
      this.#isOpening = true;
      this.#wake();
      return { opening };
    });
    const diagnostics = (await opening.catch(ignoreLoss))?.diagnostics;
    if (!diagnostics || diagnostics.some(isError)) this.#frames.display.show(null);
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
    this.#frames.timeline.jump(this.#frames.timeline.clock.seconds, true);
    this.#wake();
    this.#emitStatus();
  }

  pause(): void {
    if (!this.#frames.timeline.clock.running) return;
    this.#frames.timeline.jump(this.status.time, false);
    this.#frames.cancel();
    this.#frames.loop.request('redraw');
    this.#emitStatus();
  }

  step(): Promise<Diagnostic[]> {
    this.pause();
    return this.#whenBuilt(() => this.#frames.draw(this.#frames.timeline.stepped(), 'exact'));
  }

  rewind(): Promise<void> {
    this.#frames.cancel();
    return this.#frames.queue.add(async () => {
      await this.#worker.call('rewind').catch(ignoreLoss);
      this.#frames.restart(0);
      this.#frames.react('redraw');
    });
  }

  seek(seconds: number): void {
    this.#frames.timeline.jump(seconds);
    this.#frames.react('redraw');
  }

  async resize(width: number, height: number): Promise<void> {
    if (await this.#frames.resize(width, height)) this.#wake();
  }

  pinStride(stride: number | undefined): void {
    this.#frames.loop.pinnedStride = stride;
    this.#frames.loop.request('redraw');
  }

  readPixels(): Promise<ImageData> {
    return this.#whenBuilt(() => this.#frames.read());
  }

  async inspect(question: Question | 'cancel' | 'close'): Promise<Answer> {
    const ask = (): Promise<Answer> => this.#worker.call('inspect', question);
    return (await (question === 'cancel' ? ask() : this.#frames.queue.add(ask)).catch(ignoreLoss)) ?? 'stale';
  }

  thumbnail(width: number): Promise<Blob> {
    return this.#frames.display.thumbnail(width);
  }

  run(): void {
    this.#worker.run();
  }

  destroy(): void {
    this.#frames.loop.enabled = false;
    this.#listening.abort();
    this.#worker.destroy();
  }

  /** For exact results: after every edit so far has compiled, and again should the worker be lost. */
  #whenBuilt<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#frames.queue.add(() => this.#worker.persist(() => this.#builds.whenSettled(work)));
  }

  /** A canvas of no size is not laid out yet, and a first frame on it would set buffers up at the wrong size. */
  #wake(): void {
    this.#frames.loop.enabled =
      this.#drawsByItself && !!this.#builds.sketch && this.#frames.display.isLaidOut;
    this.#frames.loop.request('redraw');
  }

  /** Teaches a new worker the size and the sketch. Time goes on; frames count from 0, so that buffers set themselves up. */
  #restore(): void {
    const { sketch } = this.#builds;
    this.#frames.sendSize();
    if (!sketch) return;
    this.#frames.restart(this.#frames.timeline.clock.seconds);
    this.#builds.open(sketch).then(() => this.#wake(), ignoreLoss);
  }

  #emitStatus(): void {
    this.#peripherals.follow();
    this.emit('status', this.status);
  }
}
