import { hasCamera } from '../compile/dialects/index.ts';
import { isFramed } from '../sketch/camera.ts';
import type { Camera, Sketch } from '../sketch/sketch.ts';
import type { Builds } from './builds.ts';
import type { Frames } from './frames.ts';
import type { Supervisor } from './supervisor.ts';

interface Parts {
  canvas: HTMLCanvasElement;
  signal: AbortSignal;
  builds: Builds;
  frames: Frames;
  renderer: Supervisor;
  /** Without a camera: back to the first framing. */
  moved(camera: Camera | undefined): void;
  framed(camera: Camera): void;
}

/** Frames and moves the camera of the open sketch. */
export class CameraRig {
  readonly #parts: Parts;
  #orbit: Promise<() => void> | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The code that moves a camera is fetched while the first sketch with one compiles. */
  follow(sketch: Sketch): void {
    const { canvas, signal, builds } = this.#parts;
    if (hasCamera(sketch))
      this.#orbit ??= import('./orbit.ts').then(({ listenForOrbit }) =>
        listenForOrbit(canvas, signal, {
          sketch: () => builds.sketch!,
          move: (camera) => this.#move(camera),
          frameAll: () => void this.frameAll().catch(() => {}),
        }),
      );
    this.#orbit?.then(
      (fitCanvas) => fitCanvas(),
      () => (this.#orbit = undefined),
    );
  }

  /** Moves the camera so that all of a Scene is in the picture. Rejects with why it cannot. */
  async frameAll(): Promise<void> {
    const { builds, frames, renderer } = this.#parts;
    const sketch = builds.sketch!;
    if (!hasCamera(sketch)) throw new Error('Only a Scene has a camera to move.');
    const camera = await renderer.call('frameAll', sketch, frames.timeline.shown);
    if (sketch === builds.sketch) this.#move(camera);
  }

  /** From here on the camera stays where it is, whatever becomes of the shape. */
  keepFraming(measured: Sketch, camera: Camera): void {
    const { builds, frames, framed } = this.#parts;
    const sketch = builds.sketch!;
    if (isFramed(sketch.camera) || sketch.tabs !== measured.tabs || sketch.field !== measured.field) return;
    builds.update({ ...sketch, camera });
    frames.loop.request('redraw');
    framed(camera);
  }

  #move(camera: Camera | undefined): void {
    const { builds, frames, moved } = this.#parts;
    builds.update({ ...builds.sketch!, camera });
    frames.react('redraw', 'interactive');
    moved(camera);
  }
}
