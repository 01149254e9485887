import type { FrameRequest, Quality } from '../render/protocol/preview.ts';

/** How long after an edit or a drag response still counts for more than sharpness. */
const HURRY_MS = 600;

export type Hurry = 'quick' | 'interactive';
export type FrameKind = Pick<FrameRequest, 'advances' | 'quality' | 'stride'>;

export interface FrameLoopHooks {
  isPlaying(): boolean;
  /** Resolves once the frame is on screen, or given up. `choose` is called when its turn has come. */
  draw(choose: () => FrameKind): Promise<void>;
  /** Gives up the frames being drawn. */
  cancel(): void;
  /** Time passed, but the picture cannot change. */
  idle(): void;
}

/** Decides when the preview draws by itself, and what for: at most once a refresh, and only so far ahead. */
export class FrameLoop {
  /** Off until there is a sketch, and the player may draw by itself. */
  enabled = false;
  /** As the renderer said with the last frame. */
  animated = true;
  stride = 1;
  framesInFlight = 1;
  /** The last frame was the first of a revision. */
  hasShownEdit = false;
  pinnedStride: number | undefined;
  readonly #hooks: FrameLoopHooks;
  readonly #drawing: Promise<void>[] = [];
  readonly #hurryUntil: Record<Hurry, number> = { quick: 0, interactive: 0 };
  #wanted: 'redraw' | 'advance' | undefined;
  #isRunning = false;
  #isRefining = false;
  #stopWaiting = (): void => {};

  constructor(hooks: FrameLoopHooks) {
    this.#hooks = hooks;
  }

  hurry(kind: Hurry, ms = HURRY_MS): void {
    this.#hurryUntil[kind] = Math.max(this.#hurryUntil[kind], performance.now() + ms);
  }

  /** Asks for a frame, also while paused: the same frame again, or the next one. */
  request(kind: 'redraw' | 'advance'): void {
    if (this.#wanted !== 'advance') this.#wanted = kind;
    if (this.#isRefining) this.#hooks.cancel();
    // Where frames overlap, one more between two refreshes would never be seen.
    if (kind === 'redraw' && !(this.framesInFlight > 1 && this.#isMoving)) this.#stopWaiting();
    void this.#run();
  }

  get #isMoving(): boolean {
    return this.#hooks.isPlaying() && this.animated;
  }

  /** Only then is the next frame asked for before the last one is back. */
  get #isContinuous(): boolean {
    return this.#isMoving || this.#wanted === 'advance';
  }

  get #isCoarse(): boolean {
    return this.stride > (this.pinnedStride ?? 1);
  }

  get #quality(): Quality {
    const now = performance.now();
    return (['quick', 'interactive'] as const).find((kind) => now < this.#hurryUntil[kind]) ?? 'steady';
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
      while (this.enabled && !document.hidden) {
        if (!this.#isContinuous && this.#drawing.length) await this.#drawing[0];
        else if (this.#wanted || this.#isCoarse || this.#hooks.isPlaying()) await this.#turn();
        else break;
      }
    } finally {
      this.#isRunning = false;
    }
  }

  async #turn(): Promise<void> {
    // Asked for before drawing, so that a slow frame is followed by the next at once.
    const refreshed = this.#nextRefresh();
    const isChanging = !!this.#wanted || this.#isMoving;
    if (isChanging || (this.#isCoarse && this.#quality === 'steady')) this.#draw(isChanging);
    else this.#hooks.idle();
    while (this.#drawing.length >= (this.#isContinuous ? this.framesInFlight : 1)) await this.#drawing[0];
    await refreshed;
    if (this.framesInFlight > 1 || !this.#isCoarse) return;
    // Skip a refresh after an edit's first frame, and every other one while the user types, so that the CPU is free for the page.
    if (this.hasShownEdit || (!this.#wanted && this.#quality !== 'steady')) await this.#nextRefresh();
  }

  #draw(isChanging: boolean): void {
    const drawing = this.#hooks.draw(() => {
      const advances = this.#wanted === 'advance' || (isChanging && this.#hooks.isPlaying());
      this.#wanted = undefined;
      this.#isRefining = !isChanging;
      return { advances, quality: this.#quality, stride: this.pinnedStride ?? (isChanging ? undefined : 1) };
    });
    const done = drawing.finally(() => {
      this.#isRefining = false;
      void this.#drawing.splice(this.#drawing.indexOf(done), 1);
    });
    this.#drawing.push(done);
  }
}
