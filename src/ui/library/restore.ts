import { restoreBackup } from '../../library/backup.ts';
import { describeFailure } from '../../library/database.ts';
import { notices } from '../state/notices.svelte.ts';
import { playback } from '../state/playback.svelte.ts';
import { sketches } from './wording.ts';

/** Restores a backup and says how it went. */
export async function restore(file: File): Promise<void> {
  try {
    const { added, present, lost, lostFiles, fileFailure } = await restoreBackup(file);
    const outcome = `Restored ${sketches(added)}${present > 0 ? `; the library already had ${sketches(present)}` : ''}.`;
    if (lost === 0) notices.tell(outcome);
    else
      notices.fail(`${outcome} ${sketches(lost)} could not be read: ${file.name} is damaged or cut short.`);
    if (lostFiles) notices.fail(`${lostFiles} of the channels' files could not be read from ${file.name}.`);
    if (fileFailure) notices.fail(fileFailure);
    playback.engine.media.retry();
  } catch (error) {
    notices.fail(`Cannot restore ${file.name}. ${describeFailure(error)}`);
  }
}
