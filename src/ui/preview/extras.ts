// What the first picture need not wait for.
import { tick } from 'svelte';
import { addKeyPointer } from '../../player/key-pointer/key-pointer.ts';
import { tellStandIns } from '../channels/tell-stand-ins.ts';
import { playback } from '../state/playback.svelte.ts';

export async function addExtras(): Promise<void> {
  tellStandIns();
  // The canvas is in the page once the app has been drawn.
  await tick();
  addKeyPointer(playback.canvas);
}
