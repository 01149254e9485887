import type { Gl } from './gpu.ts';
import { Program, type Refusal } from './program.ts';

const CAPACITY = 24;

/** Recent programs by their text, so that an undo or an edit of a comment compiles nothing. */
export class ProgramCache {
  /** How many texts went to the driver. */
  compiles = 0;
  readonly #gl: Gl;
  readonly #programs = new Map<string, Program>();

  constructor(gl: Gl) {
    this.#gl = gl;
  }

  async get(fragment: string): Promise<Program | Refusal> {
    const known = this.#programs.get(fragment);
    if (!known) this.compiles++;
    const program = known ?? (await Program.link(this.#gl, fragment));
    this.#programs.delete(fragment);
    if (program instanceof Program) this.#programs.set(fragment, program);
    return program;
  }

  /** Frees the programs least recently asked for, but none in `kept`. */
  trim(kept: Program[], capacity = CAPACITY): void {
    for (const [text, program] of this.#programs) {
      if (this.#programs.size <= capacity) return;
      if (kept.includes(program)) continue;
      program.destroy();
      this.#programs.delete(text);
    }
  }
}
