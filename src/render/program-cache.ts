import type { Gl } from './gpu.ts';
import { Program, type Refusal, type Shaders } from './program.ts';

const CAPACITY = 24;

const keyOf = ({ vertex = '', fragment }: Shaders): string => vertex + fragment;

/** Recent programs by their text, so that an undo or an edit of a comment compiles nothing. */
export class ProgramCache {
  /** How many texts went to the driver. */
  compiles = 0;
  readonly #gl: Gl;
  readonly #programs = new Map<string, Program>();

  constructor(gl: Gl) {
    this.#gl = gl;
  }

  /** Compiles nothing. */
  find(shaders: Shaders): Program | undefined {
    return this.#programs.get(keyOf(shaders));
  }

  async get(shaders: Shaders): Promise<Program | Refusal> {
    const key = keyOf(shaders);
    const known = this.#programs.get(key);
    if (!known) this.compiles++;
    const program = known ?? (await Program.link(this.#gl, shaders));
    this.#programs.delete(key);
    if (program instanceof Program) this.#programs.set(key, program);
    return program;
  }

  /** Frees the programs least recently asked for, but none in `kept`. */
  trim(kept: Program[]): void {
    for (const [key, program] of this.#programs) {
      if (this.#programs.size <= CAPACITY) return;
      if (kept.includes(program)) continue;
      program.destroy();
      this.#programs.delete(key);
    }
  }
}
