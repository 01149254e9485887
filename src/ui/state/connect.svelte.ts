import { untrack } from 'svelte';
import { readThumbnail } from '../../library/entries.ts';
import { beginOpening, finishOpening } from '../../library/openings.ts';
import { editing } from './editing.svelte.ts';
import { playback } from './playback.svelte.ts';
import { settings } from './settings.svelte.ts';
import { requestThumbnail } from './thumbnail.ts';
import { workspace } from './workspace.svelte.ts';

async function onFirstFrame(): Promise<void> {
  if (!playback.sketch) return;
  finishOpening();
  const { entry } = workspace;
  if (entry !== undefined && !(await readThumbnail(entry)) && entry === workspace.entry)
    requestThumbnail(entry);
}

/** Without WebGL2 no frame ever comes, which is no fault of the sketch. */
function excuseIfUnsupported(): void {
  if (playback.trouble?.kind === 'unsupported') finishOpening();
}

/** Keeps the preview and the editor on the workspace's sketch. */
export function connect(): void {
  playback.engine.on('opened', onFirstFrame);
  playback.engine.on('trouble', excuseIfUnsupported);
  let entryInEditor: string | undefined;
  workspace.onOpen((sketch) => {
    if (beginOpening(sketch)) playback.open(sketch);
    else playback.hold();
    excuseIfUnsupported();
    // Another version of the same sketch arrives as an edit, which can be undone.
    if (entryInEditor !== undefined && entryInEditor === workspace.entry) return;
    editing.chosenTab = 'Image';
    editing.warnings = [];
    editing.editor?.clear();
    editing.editor?.show(sketch, 'Image');
  });

  $effect.root(() => {
    $effect(() => {
      entryInEditor = workspace.entry;
    });
    $effect(() => {
      const { sketch } = workspace;
      if (sketch && settings.compileOnEdit) untrack(() => playback.update(sketch));
    });
    $effect(() => {
      if (workspace.sketch && editing.tab) editing.editor?.show(workspace.sketch, editing.tab.name);
    });
    $effect(() => {
      if (playback.report) editing.editor?.mark(playback.report);
    });
  });
}
