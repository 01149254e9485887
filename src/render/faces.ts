import type { Job, Outcome } from './pass-runner.ts';
import type { Stage } from './stage.ts';

/** For each face of a cubemap: the directions of its x and y axes, and of its middle. */
const FACES = [
  [0, 0, -1, 0, -1, 0, 1, 0, 0],
  [0, 0, 1, 0, -1, 0, -1, 0, 0],
  [1, 0, 0, 0, 0, 1, 0, 1, 0],
  [1, 0, 0, 0, 0, -1, 0, -1, 0],
  [1, 0, 0, 0, -1, 0, 0, 0, 1],
  [-1, 0, 0, 0, -1, 0, 0, 0, -1],
];

/** Draws a flat surface, or all six faces of a cubemap. */
export async function drawFaces(stage: Stage, job: Job): Promise<Outcome> {
  const runner = stage.runnerOf(job.pass);
  if (job.surface.layout.shape === 'flat') return runner.run(job);
  for (const [face, axes] of FACES.entries()) {
    const outcome = await runner.run({ ...job, face, values: { ...job.values, mpn_face: axes } });
    if (outcome !== 'done') return outcome;
  }
  return 'done';
}
