<script lang="ts">
  import { failToLoad } from '../kit/fail-to-load.ts';
  import { playback } from '../state/playback.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { makesSound } from '../../sketch/makes-sound.ts';

  const { speaker } = playback.engine;
  const isShown = $derived(playback.sketch !== undefined && makesSound(playback.sketch));
  const load = (): Promise<typeof import('./Volume.svelte') | void> =>
    import('./Volume.svelte').catch(() => failToLoad('The volume control'));

  // Loudness follows the square of the slider more evenly than the slider itself.
  $effect(() => speaker.setVolume(settings.muted ? 0 : settings.volume ** 2));
</script>

<svelte:window onclick={() => speaker.allow()} />

{#if isShown}
  {#await load() then loaded}{#if loaded}<loaded.default />{/if}{/await}
{/if}
