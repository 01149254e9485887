import { onAbortDuring } from '../base/abort.ts';
import { Queue } from '../base/queue.ts';
import type { Size } from '../base/size.ts';
import { ANSWER_GRACE_MS, type Calls, type FrameInputs, type Moved } from '../render/protocol/preview.ts';
import type { Diagnostic } from '../sketch/diagnostic.ts';
import type { Display } from './display.ts';
import { FrameLoop, type FrameKind, type Hurry } from './frame-loop.ts';
import type { Media } from '../media/media.ts';
import type { Pointer } from './pointer.ts';
import { SAFE_SIDE, within } from '../media/feed/picture-size.ts';
import { ignoreLoss, type Supervisor } from './supervisor.ts';
import { Timeline } from './timeline.ts';
import type { PlayerStatus } from './types.ts';

/** Steps that were asked for before an edit, a rewind or another sketch have this long to finish. */
const GRACE_MS = 100;
/** Sizes that follow one another sooner than this come from a drag. */
const DRAG_MS = 150;
const ONE_FRAME_MS = 30;

export interface FramesOptions {
  display: Display;
  pointer: Pick<Pointer, 'take' | 'hover'>;
  renderer: Pick<Supervisor, 'call' | 'started' | 'stopped'>;
  media(): Pick<Media, 'prepare' | 'cancel' | 'isMoving'>;
  moved(): Moved;
  /** `status` may have changed. */
  changed(): void;
  /** A frame has ended. `isNew` says whether the picture is another, and is absent where none was drawn. */
  ended(raised: Diagnostic[], isNew?: boolean): void;
}

/** Gets frames from the renderer onto the display. It knows nothing of the sketch. */
export class Frames {
  readonly timeline: Timeline;
  readonly loop: FrameLoop;
  followsHover = false;
  /** Of a frame that has taken over a second. */
  progress: number | undefined;
  readonly #options: FramesOptions;
  /** The sending of frames, and all else that touches what they are drawn into. Edits compile beside it. */
  readonly #queue = new Queue();
  readonly #drawing = new Set<Promise<unknown>>();
  #interruption = new AbortController();
  /** Frames asked for before this changed are of a sketch that is gone. */
  #sketchNumber = 0;
  readonly #revisions = { built: 0, drawn: 0 };
  #cancels = 0;
  #answerUntil = 0;
  #sizeAsked: (Size & { at: number }) | undefined;

  constructor(options: FramesOptions) {
    this.#options = options;
    this.timeline = new Timeline(options.pointer);
    this.loop = new FrameLoop({
      isPlaying: () => this.timeline.clock.running,
      draw: (choose) => this.#drawForLoop(choose),
      cancel: () => this.cancel(),
      idle: options.changed,
    });
  }

  get status(): PlayerStatus {
    const { clock, shown, rate } = this.timeline;
    const { animated, stride } = this.loop;
    const time = animated && clock.running && shown ? shown.time : clock.seconds;
    return {
      playing: clock.running,
      time,
      frame: shown?.frame ?? 0,
      fps: (animated && rate.value) || 0,
      stride,
      progress: this.progress,
      ...this.#options.display.size,
    };
  }

  /** Aborts once exact frames that are asked for now should be given up. */
  get interruption(): AbortSignal {
    return this.#interruption.signal;
  }

  /** Runs `job` with no frame under way, and holds later frames back until it ends. */
  between<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.#queue.add(async () => {
      if (this.#drawing.size) await Promise.allSettled(this.#drawing);
      return job();
    });
  }

  /** Resolves to what the frame raised, or to nothing where it was given up. Call it within `between`. */
  async drawExact(
    inputs: FrameInputs,
    advances: boolean,
    signal: AbortSignal,
  ): Promise<Diagnostic[] | undefined> {
    const { ended } = await this.#send(inputs, { advances, quality: 'exact' }, signal);
    return onAbortDuring(ended, signal, () => this.#options.renderer.call('cancel', true).catch(ignoreLoss));
  }

  /** The frame on screen, at full size. Call it within `between`. */
  async read(signal: AbortSignal): Promise<ImageData> {
    const { renderer, display } = this.#options;
    const { shown } = this.timeline;
    if (shown && this.loop.stride > 1 && !(await this.drawExact(shown, false, signal)))
      throw new Error(
        'The frame was given up for a rewind or another sketch before all its pixels were drawn.',
      );
    const { width, height } = display.size;
    const black = (): ImageData =>
      new ImageData(
        new Uint8ClampedArray(width * height * 4).map((_, at) => (at % 4 === 3 ? 255 : 0)),
        width,
      );
    return (await renderer.call('read')) ?? black();
  }

  /** Gives up the frames that the loop has asked for. */
  cancel(): void {
    this.#cancels++;
    this.#options.media().cancel();
    if (this.#drawing.size) this.#options.renderer.call('cancel').catch(ignoreLoss);
  }

  /** Gives up the frames being drawn, unless they have just begun as the answer to an earlier edit. */
  cancelForEdit(): void {
    if (this.#drawing.size && performance.now() > this.#answerUntil) this.cancel();
  }

  /** Gives up the exact frames asked for so far, unless they end very soon. */
  interrupt(): void {
    const interruption = this.#interruption;
    this.#interruption = new AbortController();
    setTimeout(() => interruption.abort(), GRACE_MS);
  }

  /** Takes the picture off the screen, and lets no frame that is under way put it back. */
  leaveSketch(): void {
    this.#sketchNumber++;
    this.timeline.events.clear();
    this.#options.display.clear();
  }

  /** Asks for a frame that a user is waiting for. */
  react(kind: 'redraw' | 'advance', hurry: Hurry): void {
    this.loop.hurry(hurry);
    this.loop.request(kind);
  }

  /** Makes the button of this name true for the next frame. */
  trigger(name: string): void {
    this.timeline.events.add(name);
    this.react('advance', 'interactive');
  }

  /** Asks for a frame of what was just built, unless one that is under way turns out to be that. */
  showRevision(revision: number): void {
    const isNew = revision !== this.#revisions.built;
    this.#revisions.built = revision;
    if (!isNew || !this.#drawing.size) return this.loop.request('redraw');
    void Promise.allSettled(this.#drawing).then(
      () => this.#revisions.drawn < revision && this.loop.request('redraw'),
    );
  }

  /** The next frame is frame 0, at this time. */
  restart(seconds: number): void {
    this.timeline.shown = undefined;
    this.timeline.jump(seconds);
    this.loop.framesInFlight = 1;
    this.#options.changed();
  }

  /** Resolves, after the frames under way, to whether the size is another. */
  resize(width: number, height: number): Promise<boolean> {
    if (width === this.#sizeAsked?.width && height === this.#sizeAsked.height)
      return this.between(async () => false);
    const [before, at] = [this.#sizeAsked, performance.now()];
    this.#sizeAsked = { width, height, at };
    // When only a panel has come or gone, the sharp picture follows at once.
    const isLone = !!before && at - before.at > DRAG_MS;
    this.cancel();
    return this.between(async () => {
      // Only a large picture waits to hear the device's limit.
      const most = Math.max(width, height) > SAFE_SIDE ? await this.#options.renderer.started : SAFE_SIDE;
      this.#options.display.size = within({ width, height }, most);
      this.sendSize();
      this.#options.changed();
      this.loop.hurry('interactive', isLone ? ONE_FRAME_MS : undefined);
      return true;
    });
  }

  sendSize(): void {
    this.#options.renderer.call('resize', this.#options.display.size).catch(ignoreLoss);
  }

  async #drawForLoop(choose: () => FrameKind): Promise<void> {
    const cancels = this.#cancels;
    try {
      const sent = await this.#queue.add(async () => {
        // The loop asks again, behind whatever cancelled it.
        if (cancels !== this.#cancels) return;
        const kind = choose();
        return this.#send(kind.advances ? this.timeline.next() : this.timeline.again(), kind);
      });
      await sent?.ended;
    } catch (error) {
      if (this.#options.renderer.stopped) this.loop.enabled = false;
      ignoreLoss(error);
    }
  }

  /** Resolves once the request has left, so that the next may follow it. */
  async #send(
    asked: FrameInputs,
    kind: FrameKind,
    signal?: AbortSignal,
  ): Promise<{ ended: Promise<Diagnostic[] | undefined> }> {
    const { renderer, display } = this.#options;
    const sketchNumber = this.#sketchNumber;
    const mediaTimes = await this.#options.media().prepare({ ...asked, isExact: kind.quality === 'exact' });
    // A press is not lost with the frame that was to show it.
    const giveUp = (): undefined => {
      if (kind.advances && sketchNumber === this.#sketchNumber)
        asked.events?.forEach((name) => this.trigger(name));
    };
    if (!mediaTimes || signal?.aborted) return { ended: Promise.resolve(giveUp()) };
    const inputs = { ...asked, mediaTimes, moved: this.#options.moved() };
    this.timeline.asked = asked;
    this.#answerUntil = kind.quality === 'quick' ? performance.now() + ANSWER_GRACE_MS : 0;
    const ended = renderer
      .call('draw', { ...kind, inputs, density: display.density })
      .finally(() => {
        this.#drawing.delete(ended);
        if (this.timeline.asked === asked) this.timeline.asked = undefined;
        if (this.progress === undefined) return;
        this.progress = undefined;
        this.#options.changed();
      })
      .then((result) =>
        result === 'cancelled' ? giveUp() : this.#receive(result, asked, kind, sketchNumber),
      );
    this.#drawing.add(ended);
    return { ended };
  }

  #receive(
    result: Exclude<ReturnType<Calls['draw']>, 'cancelled'>,
    inputs: FrameInputs,
    { quality }: FrameKind,
    sketchNumber: number,
  ): Diagnostic[] {
    const { timeline, loop } = this;
    const [drawn, raised] = result && 'cut' in result ? [undefined, [result.cut]] : [result, []];
    if (sketchNumber !== this.#sketchNumber) {
      drawn?.bitmap?.close();
      return raised;
    }
    const overlaps = loop.framesInFlight > 1 && quality !== 'exact' && timeline.clock.running;
    if (drawn) this.#options.display.show(drawn.bitmap, overlaps);
    loop.hasShownEdit = !!drawn && drawn.revision !== this.#revisions.drawn;
    if (drawn) this.#revisions.drawn = drawn.revision;
    if (drawn) timeline.show({ ...inputs, frame: drawn.frame });
    if (drawn && quality === 'exact' && !timeline.clock.running) timeline.clock.set(inputs.time);
    loop.animated = !!drawn && (drawn.animated || this.#options.media().isMoving || !!inputs.events?.length);
    loop.stride = drawn?.stride ?? 1;
    loop.framesInFlight = drawn?.framesInFlight ?? 1;
    this.followsHover = drawn?.followsHover ?? false;
    this.#options.ended(raised, drawn?.isNew);
    return raised;
  }
}
