import { SOUND_WIDTH } from '../sketch/program/entry.ts';
import { isInOlderCode } from './loop-limit.ts';
import type { Calls } from './protocol.ts';
import { AT_REST, type Stage } from './stage.ts';
import { Surface } from './surface.ts';

/** Runs the Sound pass for a stretch of samples. A loop that is cut gives silence. */
export async function drawSound(
  stage: Stage,
  firstSample: number,
  count: number,
): Promise<ReturnType<Calls['sound']>> {
  const { sound: pass, soundVeto } = stage;
  if (!pass) return soundVeto && { samples: new Float32Array(), diagnostics: [soundVeto] };
  const size = { width: SOUND_WIDTH, height: Math.ceil(count / SOUND_WIDTH) };
  const surface = new Surface(stage.gpu.gl, { size, format: stage.gpu.floatFormat, shape: 'flat' });
  const job = stage.jobFor(pass, AT_REST, surface);
  const values = { ...job.values, mpn_firstSample: [firstSample] };
  const outcome = await stage
    .runnerOf(pass)
    .run({ ...job, values, isAbandoned: () => stage.sound?.text !== pass.text });
  const pixels = outcome === 'done' ? surface.read({ x: 0, y: 0, ...size }) : [];
  surface.destroy();
  if (outcome === 'abandoned') return drawSound(stage, firstSample, count);
  if (outcome !== 'done' && isInOlderCode(outcome, stage.sketch!)) return;
  const samples = new Float32Array(count * 2).map(
    (_, at) => Math.max(-1, Math.min(1, pixels[(at >> 1) * 4 + (at & 1)])) || 0,
  );
  return { samples, diagnostics: outcome === 'done' ? [] : [outcome.cut] };
}
