// Finds the sketch that an address, a preset's name or an entry's id stands for.
import { describeFailure } from '../../library/database.ts';
import type { Draft, DraftSource } from '../../library/draft.ts';
import { lastEditedId, readEntry } from '../../library/entries.ts';
import { newestReadableVersion } from '../../library/versions.ts';
import { parseLink, type Link } from '../../sketch/link.ts';
import { FIRST_PRESET, loadPreset } from '../../sketch/presets.ts';
import { notices } from './notices.svelte.ts';
import { unsaved } from './unsaved.svelte.ts';

/** A browser may leave a request to IndexedDB unanswered for good. */
const LIBRARY_WAIT_MS = 3000;

export type Found = Draft | (DraftSource & { preset?: string });

export const locatePreset = async (preset: string): Promise<Found> => ({
  sketch: await loadPreset(preset),
  preset,
});

export const locateLink = (link: Link): Found | Promise<Found> =>
  link.type === 'preset' ? locatePreset(link.name) : { sketch: link.sketch };

/** A damaged entry stays as it is, and its newest sound version opens in its place. */
export async function locateEntry(id: string): Promise<Found | undefined> {
  const draft = unsaved.find(id);
  if (draft) return draft;
  try {
    const entry = await readEntry(id);
    return entry && { id, sketch: entry.sketch, revisions: [entry.revision] };
  } catch (error) {
    const sketch = await newestReadableVersion(id);
    const message = `The stored sketch could not be read. ${describeFailure(error)}`;
    if (!sketch) throw new Error(message, { cause: error });
    notices.fail(`${message} An earlier version is open instead.`);
    return { sketch };
  }
}

async function locateLastEdited(): Promise<Found | undefined> {
  await unsaved.flush();
  const id = unsaved.failing.at(-1)?.id ?? (await lastEditedId());
  if (id === undefined) return undefined;
  const found = await locateEntry(id);
  if (found) return found;
  const [newest] = await (await import('../../library/catalogue.ts')).listEntries();
  return newest && locateEntry(newest.id);
}

async function fromLibrary(search: Promise<Found | undefined>): Promise<Found | undefined> {
  const silence = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error("The browser's storage does not answer.")), LIBRARY_WAIT_MS);
  });
  try {
    return await Promise.race([search, silence]);
  } catch (error) {
    notices.fail(`Nothing was opened from the library. ${describeFailure(error)}`);
    return undefined;
  }
}

/** The entry in `history.state`, else the link in the hash. A link alone never waits for the library. */
export async function locateAddress(): Promise<Found | undefined> {
  const { hash } = location;
  const id = (history.state as { entry?: unknown } | null)?.entry;
  const entry = typeof id === 'string' && (await fromLibrary(locateEntry(id)));
  if (entry) return entry;
  const link = parseLink(hash);
  return link && locateLink(link);
}

export const locateDefault = async (): Promise<Found> =>
  (await fromLibrary(locateLastEdited())) ?? locatePreset(FIRST_PRESET);
