import type { Span } from '../glsl/token.ts';
import type { Diagnostic } from '../sketch/diagnostic.ts';
import type { ProgramText } from '../sketch/program/assemble.ts';
import { samplerType } from '../sketch/program/host-names.ts';
import type { LiveSet, Plan } from '../sketch/program/plan.ts';
import type { Reading } from '../sketch/program/reading.ts';
import { rereadNumbers } from '../sketch/program/reread-numbers.ts';
import { findTab, type Sketch, type Tab } from '../sketch/sketch.ts';
import { explainFailure } from './explain-failure.ts';
import { createPass, type Pass } from './pass.ts';
import { planFor } from './plan-for.ts';
import type { ProgramCache } from './program-cache.ts';
import { Program, type Refusal } from './program.ts';
import type { BuildOptions } from './protocol.ts';

const sourcesOf = (sketch: Sketch, { name }: Tab): unknown[] =>
  [name, 'Common' as const].map((each) => findTab(sketch, each)?.source);

/** All else that a tab's programs depend on. */
const settingOf = (sketch: Sketch, { name, channels }: Tab, guard: boolean): unknown[] => [
  name === 'Image' && findTab(sketch, 'Vertex')?.source,
  sketch.dialect,
  guard,
  channels.map((channel) => [samplerType(channel), channel?.filter === 'mipmap']).join(),
];

const isSame = (now: unknown[], before: unknown[]): boolean => now.every((part, at) => part === before[at]);

const isDraft = ({ live, isRolled }: ProgramText): boolean => isRolled || live.length > 0;

/** Resolves to why this code must not reach the driver, if it must not. */
export type Veto = (reading: Reading) => Promise<Diagnostic | undefined>;

/** Turns one tab's edits into programs, with as few compiles as it can. */
export class PassBuilder {
  /** The last version that compiled. */
  pass: Pass | undefined;
  diagnostics: Diagnostic[] = [];
  /** Why there is no `pass`, where the code was never compiled. */
  vetoed: Diagnostic | undefined;
  readonly #cache: ProgramCache;
  readonly #veto: Veto | undefined;
  #sources: unknown[] = [];
  #setting: unknown[] = [];
  /** Of `pass`. */
  #plan: Plan | undefined;
  /** Live sets that have a program: the one prepared for, and the one last in use. */
  #prepared: LiveSet = [];
  #inUse: LiveSet = [];
  #preparedPass: Pass | undefined;

  constructor(cache: ProgramCache, veto?: Veto) {
    this.#veto = veto;
    this.#cache = cache;
  }

  get isDraft(): boolean {
    return !!this.pass && isDraft(this.pass.text);
  }

  async build(sketch: Sketch, tab: Tab, { guard, draft }: BuildOptions): Promise<void> {
    const [sources, setting] = [sourcesOf(sketch, tab), settingOf(sketch, tab, guard)];
    if (!isSame(setting, this.#setting)) this.#preparedPass = undefined;
    else if (isSame(sources, this.#sources)) {
      if (this.pass && !this.diagnostics.length)
        this.pass = { ...this.pass, reading: { ...this.pass.reading, tab } };
      if (!this.isDraft || draft) return;
      // A draft may compile where the real text does not, as with a live index that is out of range.
      if (!(await this.#adopt(this.#plan!, this.#plan!.text(), this.pass!.reading.tab))) return;
    }
    const plan = await planFor(sketch, tab, guard);
    [this.#sources, this.#setting] = [sources, setting];
    this.diagnostics = [];
    if (this.#veto) this.vetoed = await this.#veto(plan.reading);
    if (this.vetoed) return (this.pass = this.#plan = undefined);
    let logs: Refusal = {};
    if (!plan.hasProblems) {
      const real = plan.text();
      if (draft && !this.#cache.find(real) && (await this.#adoptDraft(plan))) return;
      const refusal = await this.#adopt(plan, real);
      if (refusal === undefined) return;
      const isGuarded = real.loops.length || real.mesh?.loops.length;
      const untreated = isGuarded ? await this.#adopt(plan, plan.untreated()) : refusal;
      if (untreated === undefined) return;
      logs = untreated;
    }
    const plain = plan.plain();
    if (plain && (await this.#adopt(plan, plain)) === undefined) return;
    this.diagnostics = await plan.explain(logs, explainFailure);
  }

  /** Resolves to the pass that a change of those numbers will use. */
  async prepare(spans: Span[]): Promise<Pass | undefined> {
    const plan = this.diagnostics.length ? undefined : this.#plan;
    const numbers = plan?.numbersWithin(spans);
    if (!plan || !numbers?.length) return;
    if (this.isDraft && numbers.every((index) => this.#inUse.includes(index))) return;
    const text = plan.text(numbers);
    const program = await this.#cache.get(text);
    if (!(program instanceof Program)) return;
    this.#prepared = numbers;
    return (this.#preparedPass = createPass({ ...plan.reading, tab: this.pass!.reading.tab }, text, program));
  }

  /** The pass that `build` will come to, where the edit only changed live numbers. */
  foresee(sketch: Sketch): Pass | undefined {
    const tab = this.pass?.reading.tab;
    if (!tab || isSame(sourcesOf(sketch, tab), this.#sources)) return;
    for (const pass of [this.pass, this.#preparedPass]) {
      if (!pass?.text.live.length || this.#cache.find(pass.text) !== pass.program) continue;
      const numbers = rereadNumbers(pass.reading.sources, pass.text.live, sketch);
      if (!numbers || Object.keys(numbers).every((name) => numbers[name][0] === pass.values[name]![0]))
        continue;
      return {
        ...pass,
        reading: { ...pass.reading, tab },
        text: { ...pass.text },
        values: { ...pass.values, ...numbers },
      };
    }
  }

  /** Whether numbers must be constant, as in an array's size, is left to the driver: it refuses that program. */
  async #adoptDraft(plan: Plan): Promise<boolean> {
    const { numbers, text } = this.#draftOf(plan);
    if (!isDraft(text) || (await this.#adopt(plan, text)) !== undefined) return false;
    this.#inUse = numbers;
    return true;
  }

  /** A draft that has a program already, or else the one whose live numbers are those that just changed. */
  #draftOf(plan: Plan): { numbers: LiveSet; text: ProgramText } {
    for (const numbers of new Set([this.#inUse, this.#prepared])) {
      const text = numbers.length ? plan.text(numbers) : undefined;
      if (text && this.#cache.find(text)) return { numbers, text };
    }
    const numbers = (this.#plan && plan.numbersChangedSince(this.#plan)) ?? [];
    return { numbers, text: plan.text(numbers) };
  }

  /** Resolves to the driver's logs if it refuses the text. */
  async #adopt(plan: Plan, text: ProgramText, tab = plan.reading.tab): Promise<Refusal | undefined> {
    const program = await this.#cache.get(text);
    if (!(program instanceof Program)) return program;
    this.#plan = plan;
    this.pass = createPass({ ...plan.reading, tab }, text, program);
  }
}
