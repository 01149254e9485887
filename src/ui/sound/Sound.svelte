<script lang="ts">
  import Lazy from '../kit/Lazy.svelte';
  import { playback } from '../state/playback.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { makesSound } from '../../sketch/makes-sound.ts';

  const { speaker } = playback.engine;
  const isShown = $derived(playback.sketch !== undefined && makesSound(playback.sketch));

  // Loudness follows the square of the slider more evenly than the slider itself.
  $effect(() => speaker.setVolume(settings.muted ? 0 : settings.volume ** 2));
</script>

<svelte:window onclick={() => speaker.allow()} />

{#if isShown}
  <Lazy name="The volume control" load={() => import('./Volume.svelte')} />
{/if}
