// Long slices export fastest, but a typed letter waits for the one being drawn.
import type { Job } from '../pass-runner.ts';
import type { Cut } from '../protocol.ts';
import { drawFaces } from '../faces.ts';
import { EXACT_SLICE_MS, SLICE_MS } from '../renderer.ts';
import type { Stage } from '../stage.ts';

const GIVES_WAY_MS = 3000;

let givesWayUntil = 0;

const isGivingWay = (): boolean => performance.now() < givesWayUntil;

export function giveWay(): void {
  givesWayUntil = performance.now() + GIVES_WAY_MS;
}

/** A job in long slices starts again in short ones as soon as the user acts. */
export async function draw(stage: Stage, job: Job): Promise<Cut | undefined> {
  const pace = isGivingWay() ? { sliceMs: SLICE_MS } : { sliceMs: EXACT_SLICE_MS, isAbandoned: isGivingWay };
  const outcome = await drawFaces(stage, { ...job, ...pace });
  if (outcome === 'abandoned') return draw(stage, job);
  return outcome === 'done' ? undefined : outcome;
}
