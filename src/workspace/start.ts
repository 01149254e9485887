// Opens the first sketch, and keeps the address bar and the workspace in step.
import { watchPageCache } from '../library/page-cache.ts';
import { contentOf } from '../library/records.ts';
import { locateAddress, locateDefault, type Found } from './locate.ts';
import { STARTER } from '../sketch/starters.ts';
import { showAddress } from './address.ts';
import { unsaved } from './unsaved.ts';
import { workspace } from './workspace.ts';

let latestMove = 0;

function updateAddress({ isEdit }: { isEdit: boolean }): void {
  const { sketch, entry, isEdited, status } = workspace;
  if (!sketch) return;
  const preset = isEdited ? undefined : workspace.preset;
  // While saving fails, the address may be the only copy.
  showAddress({ sketch, preset, entry, isEdited }, { mayWait: isEdit && status !== 'failed' });
}

workspace.on('change', updateAddress);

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
  if (!opened && move === latestMove) updateAddress({ isEdit: false });
}

export async function startWorkspace(): Promise<void> {
  watchPageCache();
  unsaved.start(workspace.onAutosave);
  addEventListener('popstate', followHistory);
  for (const locate of [locateAddress, locateDefault, (): Found => ({ sketch: STARTER })]) {
    if (!workspace.autosave) await workspace.open(locate);
  }
}
