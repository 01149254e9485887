import { findNumerals, outline, type Numeral } from '../../glsl/rewrite/numbers.ts';
import type { Span } from '../../glsl/token.ts';
import type { Sketch, Tab } from '../sketch.ts';
import { assemble, type ProgramText } from './assemble.ts';
import { readTab, type Reading } from './reading.ts';

/** Which numerals of a pass are uniforms, counted in the order of the code. */
export type LiveSet = number[];

/** One version of one pass, from which its programs are made. */
export class Plan {
  readonly reading: Reading;
  readonly #numerals: Numeral[];
  readonly #outline: string;
  readonly #guard: boolean;

  constructor(sketch: Sketch, tab: Tab, guard: boolean) {
    this.reading = readTab(sketch, tab);
    this.#guard = guard;
    this.#numerals = findNumerals(this.reading.unit.tokens);
    this.#outline = outline(this.reading.unit.tokens, this.#numerals);
  }

  text(live: LiveSet = []): ProgramText {
    return assemble(this.reading, {
      guard: this.#guard,
      live: live.flatMap((index) => this.#numerals[index] ?? []),
    });
  }

  numbersWithin(spans: Span[]): LiveSet {
    return this.#numbersWhere(({ token }) =>
      spans.some(({ file, start, end }) => token.file === file && token.start < end && token.end > start),
    );
  }

  /** The numbers that differ from an earlier version, or nothing where other code differs too. */
  numbersChangedSince(earlier: Plan): LiveSet | undefined {
    if (earlier.#outline !== this.#outline) return;
    return this.#numbersWhere(({ value }, index) => !Object.is(value, earlier.#numerals[index].value));
  }

  #numbersWhere(test: (numeral: Numeral, index: number) => boolean): LiveSet {
    return this.#numerals.flatMap((numeral, index) => (test(numeral, index) ? [index] : []));
  }
}
