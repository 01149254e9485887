<script lang="ts">
  import './card.css';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { MediaState } from '../../media/feed/types.ts';
  import { inputKey, type Input } from '../../sketch/sketch.ts';
  import { attachFiles } from './attach.ts';
  import ChannelNote from './ChannelNote.svelte';
  import { nameOf } from './inputs.ts';
  import Sampling from './Sampling.svelte';
  import { channelOf, choiceAt, setChannel, type Slot } from './slots.ts';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    target: Slot;
    states: Record<string, MediaState>;
    onpick: () => void;
  }

  const { target, states, onpick }: Props = $props();

  const name = $derived(target.name);
  const channel = $derived(channelOf(target));
  const isChosen = $derived(!!choiceAt(target));
  // Text stays equal while the input does, so that typing draws no thumbnail again.
  const spelt = $derived(JSON.stringify(channel?.input ?? null));
  const input: Input | null = $derived(JSON.parse(spelt));
  const media = $derived(input ? states[inputKey(input)] : undefined);
  const kind = $derived(media?.kind);
  let isDraggedOver = $state(false);
  let picker: HTMLElement;

  /** Whatever is dropped here, the browser must not leave the page to show it. */
  function dragOver(event: DragEvent): void {
    event.preventDefault();
    isDraggedOver = event.dataTransfer?.types.includes('Files') ?? false;
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    isDraggedOver = false;
    void attachFiles([...event.dataTransfer!.files], target);
  }

  function clear(): void {
    setChannel(target, null);
    picker.focus();
  }
</script>

<div
  role="group"
  aria-label={name}
  class={['channel-card', { empty: !channel, isDraggedOver }]}
  data-takes-files
  ondragover={dragOver}
  ondragleave={() => (isDraggedOver = false)}
  ondrop={drop}
>
  <button class="pick" aria-label="Choose {name}" title="Choose an input" onclick={onpick} bind:this={picker}>
    {#if input}
      <!-- A missing file has a picture once it arrives. -->
      {#key input.type === 'file' && kind}<Thumbnail {input} />{/key}
    {:else}
      <Plus size={18} />
    {/if}
  </button>
  <div class="text dense">
    <div class="head">
      <code class="muted truncated" title={name}>{name}</code>
      {#if input}
        <strong class="truncated" title={nameOf(input)}>{nameOf(input)}</strong>
        {#if isChosen}<button class="icon" aria-label="Clear {name}" title="Clear" onclick={clear}>
            <X size={13} />
          </button>{/if}
      {/if}
    </div>
    {#if channel}
      {#if !target.sampler?.isFixed}<Sampling
          {channel}
          onchange={(changed) => setChannel(target, changed)}
        />{/if}
      <ChannelNote {target} {isChosen} input={channel.input} state={media} />
    {:else}
      <p class="muted">Choose an input, or drop a file.</p>
    {/if}
  </div>
</div>

<style>
  .channel-card:not(.empty) {
    align-items: start;
  }

  .empty {
    border: 1px dashed var(--border-strong);
  }

  .isDraggedOver {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .pick {
    padding: 0;
    border: 0;
    outline-offset: 1px;
    color: var(--muted);

    &:hover {
      filter: brightness(1.12);
    }
  }

  .empty .pick {
    background: var(--hover);
  }

  /* All of an empty card is its button. */
  .empty .pick::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .empty .pick:hover {
    color: var(--accent);
    filter: none;
  }

  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  code {
    flex: none;
    max-width: 55%;
    font-size: 11px;
  }

  strong {
    flex: 1;
  }

  .icon {
    margin: -3px -3px -3px 0;
    color: var(--muted);
  }
</style>
