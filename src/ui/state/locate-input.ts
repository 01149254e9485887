// Finds the sketch in what the user pastes, picks or drops. Loaded on demand.
import { beginAdding } from '../../library/additions.ts';
import { isBackup } from '../../library/backup.ts';
import { describeFailure } from '../../library/database.ts';
import { limitError, MAX_FILE_BYTES } from '../../sketch/limits.ts';
import { parseLink } from '../../sketch/link.ts';
import { readSketch } from '../../sketch/read.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { restore } from '../library/restore.ts';
import { sketches } from '../library/wording.ts';
import { locateEntry, locateLink, type Found } from './locate.ts';
import { notices } from './notices.svelte.ts';

export async function locateText(text: string): Promise<Found> {
  const link = parseLink(text);
  return link ? locateLink(link) : { sketch: await readSketch(text) };
}

async function readFile(file: File): Promise<Sketch> {
  if (file.size > MAX_FILE_BYTES) throw limitError(file.name, MAX_FILE_BYTES);
  return readSketch(await file.text(), file.name);
}

/** Only one can be on screen, so several go to the library. */
async function keepAll(all: Sketch[]): Promise<Found | undefined> {
  try {
    const add = await beginAdding();
    const results = await add(all.map((sketch) => ({ sketch })));
    notices.tell(`Added ${sketches(results.filter(({ isNew }) => isNew).length)} to the library.`);
    return await locateEntry(results[0]!.id);
  } catch (error) {
    notices.fail(`Only the first file is open: the library could not take them. ${describeFailure(error)}`);
    return { sketch: all[0]! };
  }
}

/** Backups are restored on the way. One bad file does not stop the rest. */
export async function locateFiles(files: File[]): Promise<Found | undefined> {
  const found: Sketch[] = [];
  for (const file of files) {
    try {
      if (await isBackup(file)) await restore(file);
      else found.push(await readFile(file));
    } catch (error) {
      const unreadable = `Cannot read ${file.name}. It is a folder, or it has been moved.`;
      notices.fail(error instanceof DOMException ? unreadable : describeFailure(error));
    }
  }
  return found.length > 1 ? keepAll(found) : found[0] && { sketch: found[0] };
}
