import type { Diagnostic } from '../sketch/diagnostic.ts';
import { readSketch } from '../sketch/read.ts';
import { createEngine } from './engine.ts';
import type { Engine, PlayerOptions, Trouble } from './types.ts';

export type { Diagnostic, PlayerOptions };

export interface Player extends Pick<
  Engine,
  'step' | 'readPixels' | 'resize' | 'rewind' | 'play' | 'pause' | 'destroy'
> {
  /** Takes any text that Open takes, and starts it at frame 0. Rejects, naming the cause, when the text is no sketch. */
  load(text: string): Promise<Diagnostic[]>;
}

export async function createPlayer(canvas: HTMLCanvasElement, options?: PlayerOptions): Promise<Player> {
  const engine = createEngine(canvas, options);
  let trouble: Trouble | undefined;
  engine.on('trouble', (latest) => (trouble = latest));
  /** A caller who loads or plays again has had the say that Run gives a user. */
  const run = (): void => {
    if (trouble?.kind !== 'halted') return;
    trouble = undefined;
    engine.run();
  };
  return {
    async load(text) {
      const sketch = await readSketch(text);
      run();
      const diagnostics = await engine.open(sketch);
      if (trouble && trouble.kind !== 'recovered') throw new Error(trouble.message);
      return diagnostics;
    },
    play() {
      run();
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
