import type { FrameInputs, Quality, Size } from '../render/protocol.ts';
import type { Diagnostic } from '../sketch/diagnostic.ts';
import { Display } from './display.ts';
import { FrameLoop } from './frame-loop.ts';
import type { Media } from './media/media.ts';
import { Pointer } from './pointer.ts';
import { Queue } from './queue.ts';
import { SAFE_SIDE, within } from './size.ts';
import { ignoreLoss, type Supervisor } from './supervisor.ts';
import { Timeline } from './timeline.ts';
import type { PlayerStatus } from './types.ts';

export interface FramesHost {
  worker(): Supervisor;
  media(): Media;
  /** `status` may have changed. */
  changed(): void;
  /** A frame has ended. `isNew` says whether the picture is another, and is absent where none was drawn. */
  ended(raised: Diagnostic[], isNew?: boolean): void;
}

/** Gets frames from the worker onto the canvas, one at a time. It knows nothing of the sketch. */
export class Frames {
  readonly display: Display;
  readonly timeline: Timeline;
  readonly loop: FrameLoop;
  /** Frames, and all else that touches what they are drawn into. Edits compile beside it. */
  readonly queue = new Queue();
  readonly #host: FramesHost;
  #followsHover = false;
  #sizeAsked: Size | undefined;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal, host: FramesHost) {
    this.#host = host;
    this.display = new Display(canvas);
    const pointer = new Pointer(canvas, signal, (isOnlyHover) => {
      if (!isOnlyHover || this.#followsHover) this.react('advance');
    });
    this.timeline = new Timeline(pointer);
    this.loop = new FrameLoop(this.timeline, {
      draw: (choose) =>
        this.queue
          .add(async () => void (await this.draw(...choose())))
          .catch((error) => {
            if (host.worker().stopped) this.loop.enabled = false;
            ignoreLoss(error);
          }),
      cancel: () => this.cancel(),
      idle: host.changed,
    });
    const resume = (): void => {
      this.timeline.interrupt();
      this.loop.request('redraw');
    };
    document.addEventListener('visibilitychange', resume, { signal });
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
      ...this.display.size,
    };
  }

  /** Resolves to what the frame raised. Call it from the queue. */
  async draw(inputs: FrameInputs, quality: Quality): Promise<Diagnostic[]> {
    const { timeline, loop } = this;
    const media = this.#host.media();
    const mediaTimes = await media.prepare({ ...inputs, isExact: quality === 'exact' });
    const result = mediaTimes
      ? await this.#host.worker().call('draw', { ...inputs, mediaTimes }, quality)
      : 'cancelled';
    if (result === 'cancelled') return [];
    const [drawn, raised] = result && 'cut' in result ? [undefined, [result.cut]] : [result, []];
    if (drawn?.bitmap) this.display.show(drawn.bitmap);
    if (drawn) timeline.show({ ...inputs, frame: drawn.frame });
    if (drawn && quality === 'exact' && !timeline.clock.running) timeline.clock.set(inputs.time);
    loop.animated = !!drawn && (drawn.animated || media.isMoving);
    loop.stride = drawn?.stride ?? 1;
    this.#followsHover = drawn?.followsHover ?? false;
    this.#host.ended(raised, drawn && !!drawn.bitmap);
    return raised;
  }

  /** The frame on screen, at full size. Call it from the queue. */
  async read(): Promise<ImageData> {
    const { shown } = this.timeline;
    if (shown && this.loop.stride > 1) await this.draw(shown, 'exact');
    return this.#host.worker().call('read');
  }

  /** Gives up the frame being drawn. */
  cancel(): void {
    this.#host.media().cancel();
    this.#host.worker().call('cancel').catch(ignoreLoss);
  }

  /** Asks for a frame that a user is waiting for. */
  react(kind: 'redraw' | 'advance'): void {
    this.loop.hurry();
    this.loop.request(kind);
  }

  /** The next frame is frame 0, at this time. */
  restart(seconds: number): void {
    this.timeline.shown = undefined;
    this.timeline.jump(seconds);
    this.#host.changed();
  }

  /** Resolves, after the frame under way, to whether the size is another. */
  resize(width: number, height: number): Promise<boolean> {
    if (width === this.#sizeAsked?.width && height === this.#sizeAsked.height)
      return this.queue.add(async () => false);
    this.#sizeAsked = { width, height };
    this.cancel();
    return this.queue.add(async () => {
      // Only a large picture waits to hear the device's limit.
      const most = Math.max(width, height) > SAFE_SIDE ? await this.#host.worker().started : SAFE_SIDE;
      this.display.size = within({ width, height }, most);
      this.sendSize();
      this.#host.changed();
      this.loop.hurry();
      return true;
    });
  }

  sendSize(): void {
    this.#host.worker().call('resize', this.display.size).catch(ignoreLoss);
  }
}
