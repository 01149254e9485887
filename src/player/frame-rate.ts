const WINDOW_MS = 500;

/** Frames per second, refreshed twice a second. */
export class FrameRate {
  /** Undefined until a window of continuous drawing has passed. */
  value: number | undefined;
  #frames = 0;
  #since: number | undefined;

  count(): void {
    const now = performance.now();
    if (this.#since === undefined) return void (this.#since = now);
    this.#frames++;
    if (now - this.#since <= WINDOW_MS) return;
    this.value = (this.#frames * 1000) / (now - this.#since);
    this.#frames = 0;
    this.#since = now;
  }

  reset(): void {
    this.value = this.#since = undefined;
    this.#frames = 0;
  }
}
