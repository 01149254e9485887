import { onAbortDuring } from '../base/abort.ts';
import { prefersBitmaps } from '../base/browser.ts';
import { Emitter } from '../base/emitter.ts';
import type { Span } from '../glsl/token.ts';
import type { DeviceReport, FrameInputs } from '../render/protocol/preview.ts';
import type { Diagnostic } from '../sketch/diagnostic.ts';
import type { Answer, Question } from '../compile/inspect/question.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { Builds } from './builds.ts';
import { CameraRig } from './camera-rig.ts';
import { Display } from './display.ts';
import { Frames } from './frames.ts';
import type { Media } from '../media/media.ts';
import { Peripherals } from './peripherals.ts';
import { Pointer } from './pointer.ts';
import { Reports } from './reports.ts';
import type { Speaker } from '../media/sound/speaker.ts';
import { ignoreLoss, Supervisor } from './supervisor.ts';
import { toThumbnail } from './thumbnail.ts';
import type { TraceOptions } from './tracing.ts';
import type { EngineOptions, PlayerEvents, PlayerStatus, Trouble } from './types.ts';

/** Puts the player's parts together, and orders the calls to the renderer. Sketches must be plain data, not proxies. */
export class Engine extends Emitter<PlayerEvents> {
  readonly speaker: Speaker;
  readonly media: Media;
  readonly camera: CameraRig;
  readonly #display: Display;
  readonly #frames: Frames;
  readonly #renderer: Supervisor;
  readonly #listening = new AbortController();
  readonly #builds: Builds;
  readonly #peripherals: Peripherals;
  readonly #reports = new Reports((report) => this.emit('report', report));
  #drawsByItself: boolean;
  readonly #guardsLoops: boolean;
  #isOpening = false;
  #tinted: number[] | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    { autoplay = true, guard = true, loadFile, ownsParent, isAsleep, isFrugal }: EngineOptions = {},
  ) {
    super();
    const { signal } = this.#listening;
    const lendsCanvas = !!ownsParent && !prefersBitmaps();
    this.#display = new Display(canvas, signal, lendsCanvas);
    this.#renderer = new Supervisor(
      {
        isFrugal,
        restore: () => this.#restore(),
        trouble: (trouble) => this.emit('trouble', trouble),
        progress: (share) => {
          this.#frames.progress = share;
          this.#emitStatus();
        },
        newCanvas: () => (lendsCanvas ? this.#display.newCanvas() : undefined),
      },
      isAsleep,
    );
    this.#frames = new Frames({
      display: this.#display,
      renderer: this.#renderer,
      pointer: new Pointer(canvas, signal, (isOnlyHover) => {
        if (!isOnlyHover || this.#frames.followsHover) this.#frames.react('advance', 'interactive');
      }),
      media: () => this.media,
      moved: () => ({ ...this.#builds.moved, tinted: this.#tinted }),
      changed: () => this.#emitStatus(),
      ended: (raised, isNew) => {
        this.#reports.afterFrame(raised);
        this.#emitStatus();
        if (isNew !== undefined) this.emit('drawn', isNew);
        if (this.#isOpening) this.emit('opened', undefined);
        this.#isOpening = false;
      },
    });
    this.#builds = new Builds(this.#renderer, {
      given: (sketch, opens) => {
        this.media.use(sketch, opens);
        this.camera.follow(sketch);
      },
      compiling: (since) => this.emit('compiling', since),
      built: (sketch, { diagnostics, compileMs, isChanged, soundId, media, camera }, revision) => {
        this.media.useInCode(media);
        this.#peripherals.reviseSound(sketch, soundId);
        this.#reports.built({ sketch, diagnostics, compileMs, isChanged });
        this.#frames.showRevision(revision);
        if (camera) this.camera.keepFraming(sketch, camera);
      },
    });
    this.camera = new CameraRig({
      canvas,
      signal,
      builds: this.#builds,
      frames: this.#frames,
      renderer: this.#renderer,
      moved: (camera) => this.emit('camera', camera),
      framed: (camera) => this.emit('framed', camera),
    });
    this.#guardsLoops = guard;
    this.#peripherals = new Peripherals({
      canvas,
      signal,
      loadFile,
      renderer: this.#renderer,
      timeline: this.#frames.timeline,
      request: (kind) => this.#frames.react(kind, 'interactive'),
      raise: (raised) => this.#reports.add(raised),
    });
    ({ speaker: this.speaker, media: this.media } = this.#peripherals);
    this.speaker.on('change', () => this.#emitStatus());
    this.on('trouble', () => this.#peripherals.follow());
    const resume = (): void => {
      this.#frames.timeline.interrupt();
      this.#frames.loop.request('redraw');
    };
    document.addEventListener('visibilitychange', resume, { signal });
    this.#drawsByItself = autoplay;
    this.#frames.timeline.jump(0, autoplay);
    this.#frames.sendSize();
  }

  /** Resolves to the longest side that the device draws, once the worker has a GL context or has failed. */
  get started(): Promise<number> {
    return this.#renderer.started;
  }

  get isTinted(): boolean {
    return !!this.#tinted?.some(Boolean);
  }

  /** What has gone wrong, where that is why nothing is drawn. */
  get stopped(): Trouble | undefined {
    return this.#renderer.isAsleep ? undefined : this.#renderer.stopped;
  }

  /** What the picture on screen was drawn from. */
  get shown(): FrameInputs | undefined {
    return this.#frames.timeline.shown;
  }

  get status(): PlayerStatus {
    return this.#frames.status;
  }

  /** Starts a sketch at frame 0 with empty buffers. */
  async open(sketch: Sketch): Promise<Diagnostic[]> {
    this.#builds.close(sketch);
    this.#frames.timeline.clock.loop = sketch.loop;
    this.#builds.guard = this.#guardsLoops;
    this.#peripherals.leaveSketch();
    this.#giveUpFrames();
    this.#frames.leaveSketch();
    // The first frame is asked for at once, so that the renderer goes from the compile straight to it.
    const { opening } = await this.#frames.between(async () => {
      // A step that was waiting may have shown one more frame.
      this.#frames.leaveSketch();
      this.#peripherals.stopSound();
      const opening = this.#renderer.persist(() => this.#builds.open());
      this.#frames.restart(0);
      this.#isOpening = true;
      this.#wake();
      return { opening };
    });
    const diagnostics = (await opening.catch(ignoreLoss))?.diagnostics;
    await this.media.ready();
    return diagnostics ?? [];
  }

  /** An edit of the open sketch. Call it on every key: superseded edits are dropped, a slow frame is given up, and time keeps running. */
  update(sketch: Sketch): void {
    this.#frames.timeline.clock.loop = sketch.loop;
    const isTyped = sketch.tabs !== this.#builds.sketch?.tabs;
    const isMoved = this.#builds.update(sketch);
    this.#frames.interrupt();
    // Other edits give the frame up once they have compiled.
    if (isMoved && isTyped) this.#frames.cancelForEdit();
    this.#frames.react('redraw', isTyped ? 'quick' : 'interactive');
  }

  /** Call it as a key goes down in the code: software WebGL then leaves the CPU to the page for a moment. */
  expectEdit(): void {
    this.#renderer.call('pauseDrawing').catch(ignoreLoss);
  }

  /** Like `update`, but numbers stay uniforms for good, also in exact frames, and the camera stays where it is. */
  updateLive(sketch: Sketch): void {
    this.#builds.update({ ...sketch, camera: this.#builds.sketch?.camera }, { settles: false });
    this.#frames.react('redraw', 'interactive');
  }

  /** Compiles ahead, so that changes of the numbers in these spans of the open sketch cost one frame each. */
  prepare(spans: Span[]): void {
    this.#builds.prepare(spans);
  }

  /** Makes the button of this name true for the next frame. */
  trigger(name: string): void {
    this.#frames.trigger(name);
  }

  /** Keeps the numbers in these spans of the next update live, so that a drag compiles once. Without spans it ends. */
  keepLive(spans?: Span[]): void {
    this.#builds.keepLive(spans);
  }

  /** Tints a Scene's selected site, and the one pointed at; 0 is none. Starting or stopping compiles once. */
  tint(sites: [selected: number, pointedAt: number] | undefined): void {
    const [builds, isSwitched] = [this.#builds, !sites !== !this.#tinted];
    this.#tinted = sites;
    builds.tintsShapes = !!sites;
    if (isSwitched && builds.sketch) builds.update(builds.sketch);
    this.#frames.react('redraw', 'interactive');
  }

  /** Runs the open sketch without the loop guard, until another is opened. */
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
    this.#frames.timeline.pause(this.status.time);
    this.#frames.cancel();
    this.#frames.loop.request('redraw');
    this.#emitStatus();
  }

  /** Pauses and draws the next whole frame at full size, 1/60 s later. */
  step(): Promise<Diagnostic[]> {
    this.pause();
    const frames = this.#frames;
    frames.cancel();
    return this.#whenBuilt(
      async (signal) => (await frames.drawExact(frames.timeline.stepped(), true, signal)) ?? [],
    );
  }

  rewind(): Promise<void> {
    this.#giveUpFrames();
    return this.#frames.between(async () => {
      await this.#renderer.call('rewind').catch(ignoreLoss);
      this.media.rewind();
      this.#frames.restart(0);
      this.#frames.react('redraw', 'interactive');
    });
  }

  seek(seconds: number): void {
    this.#frames.timeline.jump(seconds);
    this.#frames.react('redraw', 'interactive');
  }

  /** In device pixels, or fewer where the device cannot draw so many. Sets the canvas's `width` and `height`; its CSS size is the caller's. */
  async resize(width: number, height: number): Promise<void> {
    if (await this.#frames.resize(width, height)) this.#wake();
  }

  /** Pins the stride; `undefined` lets the player choose. */
  pinStride(stride: number | undefined): void {
    this.#frames.loop.pinnedStride = stride;
    this.#frames.loop.request('redraw');
  }

  /** The last frame, exact and at full size. */
  readPixels(): Promise<ImageData> {
    return this.#whenBuilt((signal) => this.#frames.read(signal));
  }

  /** Looks into the frame on screen, between two frames. It changes nothing. */
  async inspect(question: Question | 'cancel' | 'close'): Promise<Answer> {
    const ask = (what: typeof question): Promise<Answer | undefined> =>
      this.#renderer.call('inspect', what).catch(ignoreLoss);
    const signal = this.#frames.interruption;
    const askBetweenFrames = async (): Promise<Answer | undefined> =>
      signal.aborted && question !== 'close'
        ? undefined
        : onAbortDuring(ask(question), signal, () => ask('cancel'));
    return (
      (await (question === 'cancel' ? ask(question) : this.#frames.between(askBetweenFrames))) ?? 'stale'
    );
  }

  /** Path-traces a Scene whenever its picture rests. Rejects where the code for that cannot be fetched. */
  async trace(options: TraceOptions): Promise<void> {
    const { traceAtRest } = await import('./tracing.ts');
    traceAtRest(
      { engine: this, frames: this.#frames, display: this.#display, renderer: this.#renderer },
      options,
    );
  }

  /** A small WebP of what is on screen. It draws nothing. */
  async thumbnail(width: number): Promise<Blob> {
    const picture = await this.#renderer.call('read');
    return toThumbnail(picture ?? new ImageData(16, 9), width);
  }

  /** The device and what was measured on it. Nothing while there is no renderer. */
  describe(): Promise<DeviceReport | undefined> {
    return this.#renderer.call('report').catch(ignoreLoss);
  }

  /** Starts again after a `halted` trouble. */
  run(): void {
    this.#renderer.run();
  }

  /** Gives up the renderer and its GL context. The last picture stays. */
  sleep(): void {
    this.#renderer.sleep();
  }

  /** Goes on after `sleep` at the same time, with empty buffers. */
  wake(): void {
    if (this.#renderer.isAsleep) this.run();
  }

  destroy(): void {
    this.#frames.loop.enabled = false;
    this.#listening.abort();
    this.#renderer.destroy();
  }

  #giveUpFrames(): void {
    this.#frames.cancel();
    this.#frames.interrupt();
  }

  /** For exact results: after every edit so far has compiled, and again should the renderer be lost. */
  #whenBuilt<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const signal = this.#frames.interruption;
    return this.#frames.between(() =>
      this.#renderer.persist(async () => {
        await new Promise((resolve, reject) => {
          if (signal.aborted) resolve(undefined);
          else onAbortDuring(this.#builds.settle(), signal, () => resolve(undefined)).then(resolve, reject);
        });
        return work(signal);
      }),
    );
  }

  /** A canvas of no size is not laid out yet, and a first frame on it would set buffers up at the wrong size. */
  #wake(): void {
    this.#frames.loop.enabled = this.#drawsByItself && !!this.#builds.sketch && this.#display.isLaidOut;
    this.#frames.loop.request('redraw');
  }

  /** Sends a new renderer the size and the sketch. Time goes on; frames count from 0, so that buffers set themselves up. */
  #restore(): void {
    const { sketch } = this.#builds;
    this.#frames.sendSize();
    if (!sketch) return;
    this.#frames.restart(this.#frames.timeline.clock.seconds);
    this.#builds.open().then(() => this.#wake(), ignoreLoss);
  }

  #emitStatus(): void {
    this.#peripherals.follow();
    this.emit('status', this.status);
  }
}
