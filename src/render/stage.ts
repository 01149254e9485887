import type { Span } from '../glsl/token.ts';
import type { Diagnostic } from '../sketch/diagnostic.ts';
import { cameraOf } from '../sketch/scene/camera.ts';
import { findTab, kindOf, type Sketch, type TabName } from '../sketch/sketch.ts';
import { Channels, LAST_FRAME_UNIT, type Binding } from './channels.ts';
import type { Gpu } from './gpu.ts';
import { hostValues } from './host-values.ts';
import { MediaStore } from './media-store.ts';
import type { Meshes } from './mesh/meshes.ts';
import { PassBuilder, type Veto } from './pass-builder.ts';
import { PassRunner, type Job } from './pass-runner.ts';
import { uses, type Pass } from './pass.ts';
import { ProgramCache } from './program-cache.ts';
import type { BuildOptions, Built, FrameInputs } from './protocol.ts';
import type { Surface } from './surface.ts';
import { Targets } from './targets.ts';

const DRAWING_ORDER = ['buffer', 'cubemap', 'image'];

export const AT_REST: FrameInputs = {
  frame: 0,
  time: 0,
  delta: 1 / 60,
  rate: 60,
  date: [],
  mouse: [],
  pixelRatio: 1,
};

const vetoSound: Veto = async (reading) => (await import('./sound-limit.ts')).refuseInSoftware(reading);

interface Slot {
  builder: PassBuilder;
  runner: PassRunner;
}

/** The open sketch on the GPU: its passes, what they draw into and what they read. */
export class Stage {
  readonly gpu: Gpu;
  readonly targets: Targets;
  readonly media: MediaStore;
  readonly cache: ProgramCache;
  readonly channels: Channels;
  /** The passes of a frame, in order. None until all have compiled once; after that a failing tab keeps its last program. */
  passes: Pass[] = [];
  sound: Pass | undefined;
  /** Those of a frame under way, which may be older than `passes`. */
  drawing: Pass[] = [];
  /** The one last built, also where that failed. */
  sketch: Sketch | undefined;
  readonly #slots = new Map<TabName, Slot>();
  #meshes: Meshes | undefined;

  constructor(gpu: Gpu) {
    this.gpu = gpu;
    this.targets = new Targets(gpu);
    this.media = new MediaStore(gpu.gl);
    this.cache = new ProgramCache(gpu.gl);
    this.channels = new Channels(gpu, this.targets, this.media);
  }

  close(): void {
    this.#keepSlots([]);
    this.targets.keepFor();
    this.passes = [];
    this.sound = undefined;
  }

  async build(sketch: Sketch, options: BuildOptions): Promise<Built> {
    const [started, compiles] = [performance.now(), this.cache.compiles];
    const tabs = sketch.tabs.filter(({ name }) => name !== 'Common' && name !== 'Vertex');
    const builders = tabs.map(({ name }) => this.#slot(name).builder);
    await Promise.all([
      this.media.keepFor(sketch),
      ...tabs.map((tab, at) => builders[at].build(sketch, tab, options)),
    ]);
    if (findTab(sketch, 'Vertex'))
      this.#meshes ??= new (await import('./mesh/meshes.ts')).Meshes(this.gpu, this.channels);
    this.sketch = sketch;
    this.#keepSlots(tabs.map(({ name }) => name));
    this.targets.keepFor(sketch);

    const wanted = DRAWING_ORDER.flatMap((kind) =>
      builders.filter((_, at) => kindOf(tabs[at].name) === kind).map(({ pass }) => pass),
    );
    if (this.passes.length || wanted.every(Boolean)) this.passes = wanted.filter((pass) => !!pass);
    this.sound = this.#slots.get('Sound')?.builder.pass;
    const image = this.passes.at(-1);
    this.targets.imageInFloats = image?.reading.dialect === 'twigl' && uses(image, 'backbuffer');
    for (const pass of this.passes) this.#warm(pass);
    this.#trimCache();

    // A fault in Common shows in every pass.
    const diagnostics = new Map(
      builders
        .flatMap((each) => each.diagnostics)
        .map((each) => [`${each.tab}:${each.line}:${each.column}`, each]),
    );
    return {
      diagnostics: [...diagnostics.values()],
      compileMs: this.cache.compiles > compiles ? performance.now() - started : 0,
      isDraft: builders.some(({ isDraft }) => isDraft),
      soundId: this.sound
        ? JSON.stringify([this.sound.program.id, this.sound.values, this.sound.reading.tab.channels])
        : '',
    };
  }

  /** Why a Sound tab has no program, though it has no error. */
  get soundVeto(): Diagnostic | undefined {
    return this.#slots.get('Sound')?.builder.vetoed;
  }

  /** Takes over changed live numbers ahead of `build`, and tells whether there were any. */
  foresee(sketch: Sketch): boolean {
    const foreseen = this.passes.map(
      (pass) => this.#slot(pass.reading.tab.name).builder.foresee(sketch) ?? pass,
    );
    if (foreseen.every((pass, at) => pass === this.passes[at])) return false;
    this.passes = foreseen;
    return true;
  }

  async prepare(spans: Span[]): Promise<void> {
    for (const [name, { builder }] of this.#slots) {
      const pass = await builder.prepare(spans);
      if (pass && name !== 'Sound') this.#warm(pass);
    }
    this.#trimCache();
  }

  runnerOf({ reading }: Pass): PassRunner {
    return this.#slot(reading.tab.name).runner;
  }

  /** A pass's work for a frame, as far as it does not depend on how it is paced. */
  jobFor(pass: Pass, inputs: FrameInputs, surface: Surface, size = surface.layout.size): Job {
    const { name, channels } = pass.reading.tab;
    const bindings: (Binding | undefined)[] = channels.map((channel) => this.channels.resolve(channel));
    if (uses(pass, 'backbuffer')) {
      bindings[LAST_FRAME_UNIT] = {
        source: this.targets.get(name).front,
        filter: 'nearest',
        wrap: 'clamp',
        flip: false,
        resolution: [],
      };
    }
    const { unit } = pass.reading;
    const hoverInCssPixels =
      unit.undeclared.has('u_pixelRatio') || unit.scopes[0].symbols.has('u_pixelRatio');
    const offered = hostValues(inputs, { size, channels, bindings, hoverInCssPixels });
    const supplied = Object.fromEntries(
      [...pass.supplied].map(([uniform, source]) => [uniform, offered[source]]),
    );
    const values = {
      ...supplied,
      ...pass.values,
      mpn_size: [size.width, size.height],
      mpn_grid: [0.5, 0.5, 1],
      mpn_camera: pass.reading.dialect === 'scene' ? Object.values(cameraOf(this.sketch!)) : undefined,
    };
    const job = { pass, values, bindings, surface, size, sliceMs: 10, isAbandoned: () => false };
    return pass.text.mesh ? this.#meshes!.adapt(job, this.sketch!.mesh) : job;
  }

  #trimCache(): void {
    const built = [...this.#slots.values()].map(({ builder }) => builder.pass);
    this.cache.trim([...built, ...this.drawing].flatMap((pass) => pass?.program ?? []));
  }

  #warm(pass: Pass): void {
    if (pass.program.isWarm) return;
    pass.program.isWarm = true;
    const job = this.jobFor(pass, AT_REST, this.targets.get(pass.reading.tab.name).back);
    this.runnerOf(pass).warm({ ...job, bindings: [] });
  }

  #slot(name: TabName): Slot {
    const slot = this.#slots.get(name) ?? {
      builder: new PassBuilder(this.cache, name === 'Sound' && this.gpu.isSoftware ? vetoSound : undefined),
      runner: new PassRunner(this.gpu, this.channels),
    };
    this.#slots.set(name, slot);
    return slot;
  }

  #keepSlots(names: TabName[]): void {
    for (const [name, { runner }] of this.#slots) {
      if (names.includes(name)) continue;
      runner.destroy();
      this.#slots.delete(name);
    }
  }
}
