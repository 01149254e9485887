import type { OrbitHooks } from './gestures.ts';

/** Lets the user move a Scene's camera. The code that reads the gestures loads with the first Scene. */
export class Orbit {
  readonly #canvas: HTMLCanvasElement;
  readonly #signal: AbortSignal;
  readonly #hooks: OrbitHooks;
  #loading: Promise<(() => void) | undefined> | undefined;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal, hooks: OrbitHooks) {
    this.#canvas = canvas;
    this.#signal = signal;
    this.#hooks = hooks;
  }

  /** Call it after every build. */
  revise(): void {
    if (this.#hooks.sketch().dialect === 'scene') {
      this.#loading ??= import('./gestures.ts').then(
        ({ listenForOrbit }) => listenForOrbit(this.#canvas, this.#signal, this.#hooks),
        // The picture is still worth having.
        () => undefined,
      );
    }
    void this.#loading?.then((fitCanvas) => fitCanvas?.());
  }

  async ready(): Promise<void> {
    await this.#loading;
  }
}
