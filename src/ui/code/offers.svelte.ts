// What the list of problems and the light bulb offer to do about an error.
import type { Offer } from '../../editor/add-ons.ts';
import type { Diagnostic, Fix } from '../../sketch/diagnostic.ts';
import { findTab } from '../../sketch/sketch.ts';
import { failToLoad } from '../kit/fail-to-load.ts';
import { editing } from '../state/editing.svelte.ts';
import { playback } from '../state/playback.svelte.ts';
import { workspace } from '../state/workspace.svelte.ts';
import { rememberDialects } from './dialect.ts';
import { movePastedVertex } from './pasting.ts';

/** It lasts until another sketch opens, and is no part of this one. */
export const loopLimit = $state({ isOff: false });

workspace.onOpen(() => (loopLimit.isOff = false));

function dropLoopLimit(): void {
  loopLimit.isOff = true;
  playback.engine.dropGuard();
}

export function restoreLoopLimit(): void {
  loopLimit.isOff = false;
  if (playback.sketch) playback.open(playback.sketch);
}

/** The last compile's diagnostics, while the text is still the one that was compiled. */
export function currentProblems(): Diagnostic[] {
  const [{ report }, { sketch }] = [playback, workspace];
  const holds =
    sketch && report?.sketch.tabs.every(({ name, source }) => findTab(sketch, name)?.source === source);
  return holds ? report!.diagnostics : [];
}

async function apply(problem: Diagnostic, fix: Fix): Promise<void> {
  const loaded = await import('../../sketch/fixes/apply.ts').catch(() => failToLoad('The quick fix'));
  const isSame = (other: Diagnostic): boolean => JSON.stringify(other) === JSON.stringify(problem);
  if (!loaded || !currentProblems().some(isSame) || movePastedVertex(fix.vertexTab?.source)) return;
  const before = workspace.sketch!;
  const after = loaded.applyFix(before, fix);
  rememberDialects(before, after);
  editing.goTo(problem);
  workspace.edit(after);
  if (fix.vertexTab) editing.chosenTab = 'Vertex';
}

export function offersFor(problem: Diagnostic): Offer[] {
  if (problem.code === 'loop') return [{ title: 'Run without the limit', run: dropLoopLimit }];
  return (problem.fixes ?? []).map((fix) => ({ title: fix.title, run: () => apply(problem, fix) }));
}
