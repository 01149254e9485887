import { lastPassing } from './bisect.ts';

/** Turns offsets into lines and columns, both from 1. */
export class Lines {
  readonly #starts = [0];

  constructor(text: string) {
    for (const { index, 0: ending } of text.matchAll(/\r\n?|\n/g)) this.#starts.push(index + ending.length);
  }

  positionAt(offset: number): { line: number; column: number } {
    const row = lastPassing(this.#starts, (start) => start <= offset);
    return { line: row + 1, column: offset - this.#starts[row] + 1 };
  }
}
