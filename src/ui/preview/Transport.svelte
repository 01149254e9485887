<script lang="ts">
  import Code from '@lucide/svelte/icons/code';
  import Maximize from '@lucide/svelte/icons/maximize';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import CommandButton from '../commands/CommandButton.svelte';
  import { COMMANDS } from '../commands/registry.ts';
  import Sound from '../sound/Sound.svelte';
  import { fullScreen } from '../state/full-screen.svelte.ts';
  import { phone } from '../state/phone.svelte.ts';
  import { playback } from '../state/playback.svelte.ts';
  import { workspace } from '../../workspace/workspace.ts';
  import PlayButton from './PlayButton.svelte';
  import Scrubber from './Scrubber.svelte';
  import SizeMenu from './SizeMenu.svelte';

  const { time, fps } = $derived(playback.status);
  const loop = $derived(workspace.running?.loop);
  /** A phone's bar has Play, and brings the rest up over the picture. */
  const floats = $derived(phone.isCompact && !fullScreen.isOn);
</script>

<div
  role="group"
  aria-label="Transport"
  class={{ floats, folded: floats && (!phone.showsTransport || phone.isCramped) }}
>
  <CommandButton command={COMMANDS.rewind} icon={SkipBack} />
  {#if !floats}<PlayButton />{/if}
  <CommandButton command={COMMANDS.step} icon={StepForward} />
  <Scrubber />
  <span
    class="time"
    role="timer"
    title={loop ? 'Time starts again at the loop length, which Export sets' : undefined}
  >
    {time.toFixed(2)}{loop ? ` / ${Number(loop.toFixed(2))}` : ''} s
  </span>
  <span class="rate muted">{fps ? fps.toFixed(fps < 10 ? 1 : 0) : '–'} fps</span>
  <Sound />
  <SizeMenu />
  {#if fullScreen.isOn}
    <CommandButton
      command={{
        label: fullScreen.wantsCode ? 'Hide the code' : 'Show the code',
        run: () => (fullScreen.wantsCode = !fullScreen.wantsCode),
      }}
      icon={Code}
    />
  {/if}
  {#if document.fullscreenEnabled}<CommandButton command={COMMANDS.fullScreen} icon={Maximize} />{/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: 40px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    container-type: inline-size;
  }

  .floats {
    position: absolute;
    inset: auto 0 0;
    z-index: 3;
    padding: 0 4px;
    background: var(--surface);
  }

  .folded {
    display: none;
  }

  span {
    flex: none;
    min-width: 50px;
    text-align: right;
  }

  @container (max-width: 520px) {
    .rate:has(~ :global(.volume)) {
      display: none;
    }
  }

  @container (max-width: 420px) {
    .rate {
      display: none;
    }
  }
</style>
