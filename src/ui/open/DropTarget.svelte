<script lang="ts">
  import { linkInSentence } from '../../sketch/copied/prose.ts';
  import { isLink } from '../../sketch/link.ts';
  import { isShadertoyAddress, isShadertoyText } from '../../sketch/shadertoy/recognise.ts';
  import { isMedia, takeFiles } from '../channels/take-files.ts';
  import { workspace } from '../state/workspace.svelte.ts';

  /** Entering a child comes before leaving its parent, so the two are counted. */
  let depth = $state(0);
  /** A dragged thumbnail looks like a file too. */
  let startedHere = false;
  let holdsMedia = $state(false);

  /** Takes the event from the editor and from the browser, which would leave the page to show a file. */
  function claim(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  const isWithin = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;

  function claimDrag(event: DragEvent): boolean {
    const types = event.dataTransfer?.types ?? [];
    const isOurs = !startedHere && !isWithin(event, '[data-takes-files]');
    const opens = isOurs && (types.includes('Files') || types.includes('text/uri-list'));
    if (opens) claim(event);
    holdsMedia = [...(event.dataTransfer?.items ?? [])].some(isMedia);
    return opens;
  }

  /** An element that is removed in mid-drag reports no end, so a free pointer counts as one too. */
  function endDrag(): void {
    depth = 0;
    startedHere = false;
  }

  function drop(event: DragEvent): void {
    depth = 0;
    if (!claimDrag(event)) return;
    const data = event.dataTransfer!;
    if (data.files.length > 0) void takeFiles([...data.files]);
    else void workspace.openText(data.getData('text/uri-list'));
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // In code or a description, a Shadertoy address or a sentence with a link is a credit.
    const isAddress =
      !isWithin(event, ':read-write, .monaco-editor') && (isShadertoyAddress(text) || linkInSentence(text));
    if (isWithin(event, 'dialog :read-write') || !(isLink(text) || isShadertoyText(text) || isAddress))
      return;
    claim(event);
    void workspace.openText(text);
  }
</script>

<svelte:window
  ondragstartcapture={() => (startedHere = true)}
  ondragendcapture={endDrag}
  onpointermove={(event) => event.buttons === 0 && endDrag()}
  ondragentercapture={(event) => claimDrag(event) && depth++}
  ondragleavecapture={(event) => claimDrag(event) && (depth = Math.max(0, depth - 1))}
  ondragovercapture={claimDrag}
  ondropcapture={drop}
  onpastecapture={paste}
/>

{#if depth > 0}
  <!-- As a popover it also covers an open dialog. -->
  <div popover="manual" {@attach (cover) => cover.showPopover()}>
    <strong>{holdsMedia ? 'Drop to put it on a channel' : 'Drop to open'}</strong>
  </div>
{/if}

<style>
  div {
    display: grid;
    place-items: center;
    inset: 8px;
    width: auto;
    height: auto;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--background) 88%, transparent);
    color: var(--accent);
    font-size: 20px;
    pointer-events: none;
  }
</style>
