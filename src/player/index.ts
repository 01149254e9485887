import { readCarried } from '../sketch/carried.ts';
import type { ControlValue } from '../sketch/controls/driven.ts';
import type { Diagnostic } from '../sketch/diagnostic.ts';
import { readSketch } from '../sketch/read.ts';
import { Driver } from './driver.ts';
import { createEngine } from './engine.ts';
import type { Engine, PlayerOptions } from './types.ts';

export type { ControlValue, Diagnostic, PlayerOptions };

export interface Player extends Pick<
  Engine,
  'step' | 'readPixels' | 'resize' | 'rewind' | 'play' | 'pause' | 'destroy'
> {
  /** Takes any text that Open takes, and starts it at frame 0. Rejects, naming the cause, when the text is no sketch. */
  load(text: string): Promise<Diagnostic[]>;
  /** Drives a control of the loaded sketch. Throws, naming the cause, for an unknown name or a value that does not fit. */
  set(name: string, value: ControlValue): void;
}

export async function createPlayer(canvas: HTMLCanvasElement, options?: PlayerOptions): Promise<Player> {
  let carried = new Map<string, Blob>();
  const engine = createEngine(canvas, {
    ...options,
    loadFile: async (hash) => carried.get(hash) ?? options?.loadFile?.(hash),
  });
  await engine.started;
  let driver: Driver | undefined;
  engine.on('camera', (camera) => driver?.keepCamera(camera));
  // Loading or playing again is a caller's Run.
  return {
    async load(text) {
      const sketch = await readSketch(text);
      carried = (await readCarried(text, sketch)).files;
      engine.run();
      driver = new Driver(engine, sketch);
      // The driver compiles meanwhile, and the reader of GLSL is no part of what loads first.
      const warnings = import('../sketch/language/warnings.ts').then(({ warningsOf }) => warningsOf(sketch));
      const diagnostics = await engine.open(sketch);
      if (engine.stopped) throw new Error(engine.stopped.message);
      return [...diagnostics, ...(await warnings)];
    },
    set(name, value) {
      if (!driver) throw new Error(`No sketch is loaded, so there is no control named "${name}".`);
      driver.set(name, value);
    },
    play() {
      engine.run();
      engine.play();
    },
    step: () => engine.step(),
    readPixels: () => engine.readPixels(),
    resize: (width, height) => engine.resize(width, height),
    rewind: () => engine.rewind(),
    pause: () => engine.pause(),
    destroy: () => engine.destroy(),
  };
}
