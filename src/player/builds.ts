import type { Span } from '../glsl/token.ts';
import type { BuildOptions, Built } from '../render/protocol.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { Queue } from './queue.ts';
import { ignoreLoss, type Supervisor } from './supervisor.ts';

/** Drivers fold constants at another precision, so a draft gives way to the real text once edits rest. */
const SETTLE_MS = 2000;

export interface BuildHooks {
  /** The worker has just been given a sketch, to open or as an edit. */
  given(sketch: Sketch, opens: boolean): void;
  /** An edit is on its way to the worker. */
  sent(): void;
  built(sketch: Sketch, built: Built): void;
}

/** Gets the latest sketch compiled, one build at a time, dropping those that were superseded. */
export class Builds {
  sketch: Sketch | undefined;
  guard = true;
  readonly #worker: Supervisor;
  readonly #hooks: BuildHooks;
  readonly #queue = new Queue();
  #wanted = 0;
  #spans: Span[] | undefined;
  #needsSettling = false;
  #settleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(worker: Supervisor, hooks: BuildHooks) {
    this.#worker = worker;
    this.#hooks = hooks;
  }

  /** Resolves once nothing asked for so far is compiling. */
  idle(): Promise<void> {
    return this.#queue.add(async () => {});
  }

  open(sketch: Sketch): Promise<Built> {
    return this.#queue.add(() => this.#build('open', sketch, { draft: false }));
  }

  update(sketch: Sketch, { settles = true } = {}): void {
    this.sketch = sketch;
    const ticket = ++this.#wanted;
    clearTimeout(this.#settleTimer);
    const build = async (): Promise<void> => {
      if (ticket !== this.#wanted || sketch !== this.sketch) return;
      const building = this.#build('update', sketch, { draft: true, isWatched: settles });
      this.#hooks.sent();
      this.#needsSettling = (await building).isDraft && settles;
      if (!this.#needsSettling || ticket !== this.#wanted) return;
      this.#settleTimer = setTimeout(
        () => void this.whenSettled(async () => {}).catch(ignoreLoss),
        SETTLE_MS,
      );
    };
    this.#queue.add(build).catch(ignoreLoss);
  }

  prepare(spans: Span[]): void {
    this.#spans = spans;
    const prepare = async (): Promise<void> => {
      if (spans === this.#spans) await this.#worker.call('prepare', spans);
    };
    this.#queue.add(prepare).catch(ignoreLoss);
  }

  /** Runs `work` on the real text of every edit so far, and holds later edits back until it ends. */
  whenSettled<Result>(work: () => Promise<Result>): Promise<Result> {
    const wanted = this.#wanted;
    return this.#queue.add(async () => {
      if (this.#needsSettling && this.sketch && wanted === this.#wanted)
        await this.#build('update', this.sketch, { draft: false });
      return work();
    });
  }

  async #build(
    call: 'open' | 'update',
    sketch: Sketch,
    options: Omit<BuildOptions, 'guard'>,
  ): Promise<Built> {
    this.#needsSettling = false;
    const building = this.#worker.call(call, sketch, { ...options, guard: this.guard });
    this.#hooks.given(sketch, call === 'open');
    const built = await building;
    this.#hooks.built(sketch, built);
    return built;
  }
}
