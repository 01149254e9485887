// A Sound tab's three minutes, cut into pieces that are made one at a time.
import { SAMPLE_RATE } from '../speaker.ts';

export const PIECE_SAMPLES = 16_384;
export const PIECE_SECONDS = PIECE_SAMPLES / SAMPLE_RATE;

const TOTAL_SAMPLES = 180 * SAMPLE_RATE;
const PIECE_COUNT = Math.ceil(TOTAL_SAMPLES / PIECE_SAMPLES);

/** The pieces that sound between two times, in order. */
export function piecesBetween(from: number, to: number): number[] {
  const first = Math.max(0, Math.floor(from / PIECE_SECONDS));
  const end = Math.min(PIECE_COUNT, Math.ceil(to / PIECE_SECONDS));
  return Array.from({ length: end - first }, (_, offset) => first + offset);
}

export function samplesOf(piece: number): [first: number, count: number] {
  const first = piece * PIECE_SAMPLES;
  return [first, Math.min(PIECE_SAMPLES, TOTAL_SAMPLES - first)];
}

/** One side of interleaved samples. A half-typed shader gives NaN and huge values, which must not reach an ear. */
export function sideOf(samples: Float32Array, side: 0 | 1): Float32Array<ArrayBuffer> {
  return new Float32Array(samples.length / 2).map(
    (_, index) => Math.max(-1, Math.min(1, samples[2 * index + side]!)) || 0,
  );
}
