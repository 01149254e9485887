// Notes which code is on its way to a first frame. The note outlives a browser that hangs on the way.
import type { Sketch } from '../sketch/sketch.ts';
import { withLocalStorage } from './local-storage.ts';

const KEY = 'marchpane:opening';
const REMEMBERED = 20;

export interface Opening {
  /** The last opening of the same code was never finished. */
  failedBefore: boolean;
  finish(): void;
}

/** FNV-1a of the code, so that a link, a file and an entry with the same code count as one. */
function fingerprint(sketch: Sketch): string {
  let hash = 0x811c9dc5;
  for (const { source } of sketch.tabs) {
    for (let i = 0; i < source.length; i++) hash = Math.imul(hash ^ source.charCodeAt(i), 0x01000193);
  }
  return hash.toString(36);
}

const unfinished = (): string[] => withLocalStorage((storage) => storage.getItem(KEY)?.split(' ')) ?? [];

function remember(marks: string[]): void {
  withLocalStorage((storage) => storage.setItem(KEY, marks.slice(-REMEMBERED).join(' ')));
}

export function beginOpening(sketch: Sketch): Opening {
  const mark = fingerprint(sketch);
  const marks = unfinished();
  const failedBefore = marks.includes(mark);
  if (!failedBefore) remember([...marks, mark]);
  return { failedBefore, finish: () => remember(unfinished().filter((other) => other !== mark)) };
}
