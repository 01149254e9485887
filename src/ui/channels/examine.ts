// Turns a file that the user picked or dropped into an input, or refuses it with the reason.
import { holdFile } from '../../library/files.ts';
import { closeElement, openElement } from '../../player/media/element.ts';
import type { FileInput } from '../../player/media/files.ts';
import { hashOf } from '../../sketch/carried.ts';
import { limitError, MAX_MEDIA_BYTES } from '../../sketch/limits.ts';

const MAX_NAME_LENGTH = 255;

/** By what the browser makes of the bytes: a name's ending says too little, and may be wrong. */
async function mediaOf(blob: Blob): Promise<FileInput['media']> {
  try {
    (await createImageBitmap(blob)).close();
    return 'picture';
  } catch {
    const element = await openElement(blob).catch((cause: unknown) => {
      throw new Error('It is no picture, video or music that this browser can read.', { cause });
    });
    const hasPicture = element.videoWidth > 0;
    closeElement(element);
    return hasPicture ? 'video' : 'music';
  }
}

export async function examine(file: File): Promise<FileInput> {
  if (file.size > MAX_MEDIA_BYTES) throw limitError('It', MAX_MEDIA_BYTES);
  if (!isSecureContext) throw new Error('Files can be used only on https:// or localhost.');
  // A copy, since the file on disk may change.
  const bytes = await file.arrayBuffer().catch((cause: unknown) => {
    throw new Error('It is a folder, or it has been moved.', { cause });
  });
  const blob = new Blob([bytes], { type: file.type });
  const [media, hash] = await Promise.all([mediaOf(blob), hashOf(blob)]);
  holdFile(hash, blob);
  return { type: 'file', media, hash, name: file.name.slice(-MAX_NAME_LENGTH) };
}
