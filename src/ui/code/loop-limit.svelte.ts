import { playback } from '../state/playback.svelte.ts';
import { workspace } from '../state/workspace.svelte.ts';

/** It lasts until another sketch opens, and is no part of this one. */
export const loopLimit = $state({ isOff: false });

workspace.onOpen(() => (loopLimit.isOff = false));

export function dropLoopLimit(): void {
  loopLimit.isOff = true;
  playback.engine.dropGuard();
}

export function restoreLoopLimit(): void {
  loopLimit.isOff = false;
  if (playback.sketch) playback.open(playback.sketch);
}
