import { TOTAL_SAMPLES } from '../../player/sound/pieces.ts';
import type { Rig } from './rig.ts';

/** What the player would let be heard over these samples: the Sound tab and looping music. Left and right interleaved. */
export async function mixSound(rig: Rig, first: number, count: number): Promise<Float32Array<ArrayBuffer>> {
  const mix = new Float32Array(count * 2);
  const sounding = Math.min(count, TOTAL_SAMPLES - first);
  if (sounding > 0) mix.set((await rig.sound(first, sounding)) ?? []);
  for (const track of rig.media.tracks) {
    for (const side of [0, 1]) {
      const samples = track.getChannelData(Math.min(side, track.numberOfChannels - 1));
      for (let at = 0; at < count; at++) mix[2 * at + side] += samples[(first + at) % samples.length];
    }
  }
  return mix.map((sample) => Math.max(-1, Math.min(1, sample)));
}
