// Every sketch in the files that the user picks or drops.
import { findSketchChunk, readSketchChunk } from '../../export/png-chunks.ts';
import { isBackup } from '../../library/backup.ts';
import { describeFailure } from '../../library/database.ts';
import { holdFile } from '../../library/files.ts';
import { readCarried } from '../../sketch/carried.ts';
import { jsonIn } from '../../sketch/file.ts';
import { limitError, MAX_FILE_BYTES } from '../../sketch/limits.ts';
import { readSketch } from '../../sketch/read.ts';
import type { Fault, Item } from '../../sketch/shadertoy/collection.ts';
import { isArchive } from '../../sketch/shadertoy/recognise.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { restore } from '../library/restore.ts';
import { notices } from '../state/notices.svelte.ts';
import { describeFaults } from './faults.ts';
import type { Progress } from './progress.svelte.ts';
import { Unpacker } from './unpacker.ts';

const HEAD_BYTES = 4096;

async function mayHoldMany(file: File): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  return isArchive(head) || jsonIn(new TextDecoder().decode(head)) !== undefined;
}

async function itemsIn(file: File, unpacker: Unpacker): Promise<Item[]> {
  const { name, size } = file;
  try {
    if (await isBackup(file)) return await restore(file).then(() => []);
    const carried = await findSketchChunk(file);
    if (carried) return [{ text: await readSketchChunk(carried), name }];
    if (size > MAX_FILE_BYTES) throw limitError(name ? 'The file' : 'The text', MAX_FILE_BYTES);
    return (await mayHoldMany(file)) ? await unpacker.unpack(file) : [{ text: await file.text(), name }];
  } catch (error) {
    const fault =
      error instanceof DOMException ? 'It is a folder, or it has been moved.' : describeFailure(error);
    return [{ name, fault }];
  }
}

async function readWithFiles(text: string, name: string): Promise<Sketch> {
  const sketch = await readSketch(text, name);
  const { files, damaged } = await readCarried(text, sketch);
  for (const [hash, blob] of files) holdFile(hash, blob);
  for (const file of damaged) notices.fail(`“${file}” is damaged inside ${name || 'the text'}.`);
  return sketch;
}

/** Backups are restored on the way. A bad file or shader is reported, and does not stop the rest. */
export async function gather(files: File[], progress: Progress): Promise<Sketch[]> {
  const unpacker = new Unpacker(progress.signal);
  const found: Sketch[] = [];
  const faults: Fault[] = [];
  for (const [index, file] of files.entries()) {
    progress.label = `Reading ${file.name || 'the text'}`;
    if (files.length > 1) progress.share = index / files.length;
    for (const item of await itemsIn(file, unpacker)) {
      if ('sketch' in item) found.push(item.sketch);
      else if ('fault' in item) faults.push(item);
      else {
        await readWithFiles(item.text, item.name).then(
          (sketch) => found.push(sketch),
          // With a name, the error already tells it, and the bare reason is its cause.
          (error: Error) =>
            faults.push({ name: item.name, fault: describeFailure(item.name ? error.cause : error) }),
        );
      }
    }
    if (progress.signal.aborted) return [];
  }
  if (faults.length > 0) notices.fail(describeFaults(faults));
  return found;
}
