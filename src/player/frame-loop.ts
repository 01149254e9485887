import type { FrameInputs, Quality } from '../render/protocol.ts';
import type { Timeline } from './timeline.ts';

/** How long after a key or a drag response still counts for more than sharpness. */
const HURRY_MS = 600;

export interface FrameLoopHooks {
  draw(choose: () => [FrameInputs, Quality]): Promise<void>;
  /** Gives up the frame being drawn. */
  cancel(): void;
  /** Time passed, but the picture cannot change. */
  idle(): void;
}

/** Decides when the preview draws by itself, and how sharply. One frame is under way at most. */
export class FrameLoop {
  /** Off until there is a sketch to draw and leave to draw it. */
  enabled = false;
  animated = true;
  stride = 1;
  pinnedStride: number | undefined;
  readonly #timeline: Timeline;
  readonly #hooks: FrameLoopHooks;
  #wanted: 'redraw' | 'advance' | undefined;
  #hurryUntil = 0;
  #isRunning = false;
  #isRefining = false;
  #stopWaiting = (): void => {};

  constructor(timeline: Timeline, hooks: FrameLoopHooks) {
    this.#timeline = timeline;
    this.#hooks = hooks;
  }

  hurry(): void {
    this.#hurryUntil = performance.now() + HURRY_MS;
  }

  /** Asks for a frame, also while paused: the same frame again, or the next one. */
  request(kind: 'redraw' | 'advance'): void {
    if (this.#wanted !== 'advance') this.#wanted = kind;
    if (this.#isRefining) this.#hooks.cancel();
    if (kind === 'redraw') this.#stopWaiting();
    void this.#run();
  }

  get #isMoving(): boolean {
    return this.#timeline.clock.running && this.animated;
  }

  get #isCoarse(): boolean {
    return this.stride > (this.pinnedStride ?? 1);
  }

  get #isHurried(): boolean {
    return performance.now() < this.#hurryUntil;
  }

  #nextRefresh(): Promise<void> {
    return new Promise((resolve) => {
      this.#stopWaiting = resolve;
      requestAnimationFrame(() => resolve());
    });
  }

  async #run(): Promise<void> {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (
        this.enabled &&
        !document.hidden &&
        (this.#wanted || this.#isCoarse || this.#timeline.clock.running)
      ) {
        // Asked for before drawing, so that a slow frame is followed by the next at once.
        const refreshed = this.#nextRefresh();
        await this.#turn();
        await refreshed;
        // A slow shader moves at half rate between keys, which leaves the machine free for the next one.
        if (!this.#wanted && this.#isHurried && this.#isCoarse) await this.#nextRefresh();
      }
    } finally {
      this.#isRunning = false;
    }
  }

  async #turn(): Promise<void> {
    const isHurried = this.#isHurried;
    const isChanging = !!this.#wanted || this.#isMoving;
    if (!isChanging && (isHurried || !this.#isCoarse)) return this.#hooks.idle();
    await this.#hooks.draw(() => {
      const timeline = this.#timeline;
      const advances = this.#wanted === 'advance' || (isChanging && timeline.clock.running);
      this.#wanted = undefined;
      this.#isRefining = !isChanging;
      const quality = !isChanging ? 1 : isHurried ? 'quick' : 'steady';
      return [advances ? timeline.next() : timeline.again(), this.pinnedStride ?? quality];
    });
    this.#isRefining = false;
  }
}
