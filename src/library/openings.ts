// Which code is on its way to a first frame, and whether it failed to get there before.
import type { Sketch } from '../sketch/sketch.ts';
import { Attempts } from './attempts.ts';

/** A sketch that is replaced sooner than this had no fair chance to reach its first frame. */
const FAIR_CHANCE_MS = 3000;

const attempts = new Attempts('marchpane:opening');
let pending: { mark: string; since: number; mayStart: boolean } | undefined;

/** FNV-1a of the code, so that a link, a file and an entry with the same code count as one. */
export function fingerprint(sketch: Sketch): string {
  let hash = 0x811c9dc5;
  for (const { source } of sketch.tabs) {
    for (let i = 0; i < source.length; i++) hash = Math.imul(hash ^ source.charCodeAt(i), 0x01000193);
  }
  return hash.toString(36);
}

export const hasStalled = (mark: string): boolean => attempts.isUnfinished(mark);

export const isOpening = (): boolean => !!pending;

/** Returns false where the last opening of the same code drew nothing. One that is still under way just goes on. */
export function beginOpening(sketch: Sketch): boolean {
  const mark = fingerprint(sketch);
  if (pending?.mark === mark) return pending.mayStart;
  if (pending?.mayStart && performance.now() - pending.since < FAIR_CHANCE_MS) finishOpening();
  pending = { mark, since: performance.now(), mayStart: attempts.begin(mark) };
  return pending.mayStart;
}

export function finishOpening(): void {
  if (pending) attempts.finish(pending.mark);
  pending = undefined;
}
