// Opens the first sketch, and then those that the address bar and other tabs bring.
import { contentOf } from '../../library/records.ts';
import { locateAddress, locateDefault, type Found } from './locate.ts';
import { notices } from './notices.svelte.ts';
import { STARTER } from './starter.ts';
import { unsaved } from './unsaved.svelte.ts';
import { workspace } from './workspace.svelte.ts';

let latestMove = 0;

/** Back, Forward, or a link pasted into the address bar. */
async function followHistory(): Promise<void> {
  const move = ++latestMove;
  const opened = await workspace.open(async () => {
    const found = await locateAddress();
    const { sketch, entry } = workspace;
    if (!found || !sketch) return found;
    const samePlace = found.id === undefined || found.id === entry;
    return samePlace && contentOf(found.sketch) === contentOf(sketch) ? undefined : found;
  });
  if (!opened && move === latestMove) workspace.showAddress();
}

/** With nothing unsaved here, takes up what another tab wrote, so that the two need not part. */
async function followOtherTabs(): Promise<void> {
  const { draft } = workspace;
  const newer = await draft?.findNewer();
  if (!newer || draft !== workspace.draft) return;
  workspace.show(newer);
  notices.tell('Updated with the changes from another browser tab.');
}

export async function startWorkspace(): Promise<void> {
  unsaved.start(workspace.onDraft);
  addEventListener('popstate', followHistory);
  addEventListener('focus', followOtherTabs);
  for (const locate of [locateAddress, locateDefault, (): Found => ({ sketch: STARTER })]) {
    if (!workspace.draft) await workspace.open(locate);
  }
}
