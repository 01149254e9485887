import { LostError } from '../../player/connection.ts';
import { Media } from '../../player/media/media.ts';
import type { LoadFile } from '../../player/media/types.ts';
import { ignoreLoss, NOT_STARTED, Supervisor } from '../../player/supervisor.ts';
import type { Band, Look, Survey } from '../../render/export/types.ts';
import type { FrameInputs } from '../../render/protocol.ts';
import { isError, type Diagnostic } from '../../sketch/diagnostic.ts';
import type { Sketch } from '../../sketch/sketch.ts';

const errorFrom = ({ tab, line, message }: Diagnostic): Error =>
  new Error(`${tab}, line ${line}: ${message}`);

interface Setting {
  look: Look;
  inputsOf(frame: number): FrameInputs;
  loadFile: LoadFile;
}

/** A render worker and media of an export's own. A lost worker is replaced, and its buffers are run up again. */
export class Rig {
  readonly media: Media;
  readonly #sketch: Sketch;
  readonly #setting: Setting;
  readonly #worker = new Supervisor({ restore: () => (this.#survey = undefined), trouble() {} });
  /** Absent until the present worker has the sketch. */
  #survey: Survey | undefined;
  /** The frame that the worker last advanced to. */
  #inputs: FrameInputs | undefined;

  constructor(sketch: Sketch, setting: Setting) {
    this.#sketch = sketch;
    this.#setting = setting;
    this.media = new Media({
      loadFile: setting.loadFile,
      videoFeed: async (...file) => new (await import('./decoded-video.ts')).DecodedFeed(...file),
      maxSide: () => this.#worker.started,
      upload: (texture) => void this.#worker.call('upload', texture).catch(ignoreLoss),
    });
  }

  /** Compiles the sketch. Rejects with its first error. */
  survey(): Promise<Survey> {
    return this.#whenOpen(async (survey) => survey);
  }

  advanceTo(frame: number): Promise<unknown> {
    return this.#whenOpen((survey) => this.#reach(frame, survey));
  }

  band(frame: number, band: Band): Promise<Uint8ClampedArray<ArrayBuffer>> {
    return this.#whenOpen(async (survey) => {
      const drawn = await this.#worker.call(
        'band',
        await this.#reach(frame, survey),
        this.#setting.look,
        band,
      );
      if ('cut' in drawn) throw errorFrom(drawn.cut);
      return drawn.pixels;
    });
  }

  /** The Sound tab's samples, left and right interleaved. */
  sound(first: number, count: number): Promise<Float32Array | undefined> {
    return this.#whenOpen(async () => {
      await this.media.ready();
      if (!this.#survey) throw new LostError();
      const made = await this.#worker.call('sound', first, count);
      if (made?.diagnostics.length) throw errorFrom(made.diagnostics[0]);
      return made?.samples;
    });
  }

  giveWay(): void {
    this.#worker.call('giveWay').catch(ignoreLoss);
  }

  destroy(): void {
    this.media.destroy();
    this.#worker.destroy();
  }

  async #whenOpen<Result>(work: (survey: Survey) => Promise<Result>): Promise<Result> {
    try {
      return await this.#worker.persist(async () => work((this.#survey ??= await this.#open())));
    } catch (cause) {
      const { stopped } = this.#worker;
      if (stopped?.kind !== 'halted' || stopped.message === NOT_STARTED) throw cause;
      throw new Error('The graphics driver was reset twice in a minute. A smaller size may work.', { cause });
    }
  }

  async #open(): Promise<Survey> {
    this.#inputs = undefined;
    const opening = this.#worker.call('open', this.#sketch, { guard: true, draft: false });
    this.media.use(this.#sketch, true);
    const fault = (await opening).diagnostics.find(isError);
    if (fault) throw errorFrom(fault);
    return this.#worker.call('survey');
  }

  async #reach(frame: number, { remembers }: Survey): Promise<FrameInputs> {
    while (this.#inputs?.frame !== frame) {
      const next = this.#setting.inputsOf(remembers ? (this.#inputs?.frame ?? -1) + 1 : frame);
      const inputs = { ...next, mediaTimes: await this.media.prepare({ ...next, isExact: true }) };
      // A worker that took over meanwhile knows no sketch yet.
      if (!this.#survey) throw new LostError();
      const { width, height } = this.#setting.look;
      const stopped = await this.#worker.call('advance', inputs, { width, height });
      if (stopped) throw errorFrom(stopped.cut);
      this.#inputs = inputs;
    }
    return this.#inputs;
  }
}
