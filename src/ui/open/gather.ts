// Every sketch in the files that the user picks or drops.
import { isBackup } from '../../library/backup.ts';
import { describeFailure } from '../../library/database.ts';
import { jsonIn } from '../../sketch/file.ts';
import { limitError, MAX_FILE_BYTES } from '../../sketch/limits.ts';
import { cannotOpen, readSketch } from '../../sketch/read.ts';
import type { Item } from '../../sketch/shadertoy/collection.ts';
import { isArchive } from '../../sketch/shadertoy/recognise.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { restore } from '../library/restore.ts';
import { notices } from '../state/notices.svelte.ts';
import type { Progress } from './progress.svelte.ts';
import { Unpacker } from './unpacker.ts';

const HEAD_BYTES = 4096;
const MOST_FAULTS_APART = 3;
const MOST_FAULTS_LISTED = 20;

async function mayHoldMany(file: File): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  return isArchive(head) || jsonIn(new TextDecoder().decode(head)) !== undefined;
}

async function itemsIn(file: File, unpacker: Unpacker): Promise<Item[]> {
  if (await isBackup(file)) return restore(file).then(() => []);
  if (file.size > MAX_FILE_BYTES) throw limitError(file.name || 'The text', MAX_FILE_BYTES);
  return (await mayHoldMany(file)) ? unpacker.unpack(file) : [{ text: await file.text(), name: file.name }];
}

async function sketchOf(item: Item): Promise<Sketch> {
  if ('fault' in item) throw new Error(cannotOpen(item.name, item.fault));
  return 'sketch' in item ? item.sketch : readSketch(item.text, item.name);
}

function tellFaults(faults: string[]): void {
  if (faults.length <= MOST_FAULTS_APART) return faults.forEach((fault) => notices.fail(fault));
  const more = faults.length > MOST_FAULTS_LISTED ? ` And ${faults.length - MOST_FAULTS_LISTED} more.` : '';
  notices.fail(
    `${faults.length} could not be opened. ${faults.slice(0, MOST_FAULTS_LISTED).join(' ')}${more}`,
  );
}

/** Backups are restored on the way. A bad file or shader is reported, and does not stop the rest. */
export async function gather(files: File[], progress: Progress): Promise<Sketch[]> {
  const unpacker = new Unpacker(progress.signal);
  const found: Sketch[] = [];
  const faults: string[] = [];
  for (const [index, file] of files.entries()) {
    progress.label = `Reading ${file.name || 'the text'}`;
    if (files.length > 1) progress.share = index / files.length;
    const note = (error: unknown): never[] => {
      const unreadable = `Cannot read ${file.name}. It is a folder, or it has been moved.`;
      faults.push(error instanceof DOMException ? unreadable : describeFailure(error));
      return [];
    };
    for (const item of await itemsIn(file, unpacker).catch(note)) {
      await sketchOf(item).then((sketch) => found.push(sketch), note);
    }
    if (progress.signal.aborted) return [];
  }
  tellFaults(faults);
  return found;
}
