<script lang="ts">
  import CodePane from './code/CodePane.svelte';
  import { runShortcut } from './commands/registry.ts';
  import Dialogs from './frame/Dialogs.svelte';
  import Divider from './frame/Divider.svelte';
  import Notices from './frame/Notices.svelte';
  import TopBar from './frame/TopBar.svelte';
  import DropTarget from './open/DropTarget.svelte';
  import { openPasted } from './open/paste.ts';
  import PreviewPane from './preview/PreviewPane.svelte';
  import { phone } from './state/phone.svelte.ts';
  import { settings } from './state/settings.svelte.ts';
  import { workspace } from '../workspace/workspace.ts';

  const title = $derived(workspace.sketch?.title);
  const room = $derived(phone.aboveKeyboard);
</script>

<svelte:head><title>{title ? `${title} · Marchpane` : 'Marchpane'}</title></svelte:head>
<svelte:window onkeydowncapture={runShortcut} onpastecapture={openPasted} />

<div
  class={['app', { compact: phone.isCompact, stacked: phone.isStacked, cramped: phone.isCramped }]}
  style:top={room && `${room.top}px`}
  style:--app-height={room && `${room.height}px`}
>
  <TopBar />
  <main style:--split="{settings.split}%">
    <CodePane />
    <Divider />
    <PreviewPane />
  </main>
</div>
<Dialogs />
<DropTarget />
<Notices />

<style>
  .app {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: var(--app-height);
  }

  main {
    display: grid;
    grid-row: 2;
    grid-template: 'code divider preview' minmax(0, 1fr) / var(--split) 1px minmax(0, 1fr);
  }

  .stacked main {
    grid-template: 'preview' auto 'code' minmax(0, 1fr) / minmax(0, 1fr);
    reading-flow: grid-rows;
  }
</style>
