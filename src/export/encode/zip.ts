import { Zip, ZipPassThrough } from 'fflate';
import { pngEncoder } from './png.ts';
import type { Bytes, Encoder, Job, Write } from './types.ts';

/** Past this, a ZIP's offsets would wrap around. */
const MAX_BYTES = 2 ** 32 - 1;

export function zipEncoder(job: Job, write: Write): Encoder {
  let [size, index, rows] = [0, 0, 0];
  let open: { entry: ZipPassThrough; png: Encoder } | undefined;
  const zip = new Zip((error, data) => {
    if (error) throw error;
    size += data.length;
    write(data as Bytes);
  });
  const checkSize = (): void => {
    if (size > MAX_BYTES)
      throw new Error(`A ZIP holds 4 GB, and ${index} frames pass that. Export it in parts.`);
  };
  const begin = (): NonNullable<typeof open> => {
    const entry = new ZipPassThrough(`frame-${String(index++).padStart(5, '0')}.png`);
    zip.add(entry);
    return { entry, png: pngEncoder(job, (data) => entry.push(data)) };
  };
  return {
    async addRows(pixels) {
      const { entry, png } = (open ??= begin());
      await png.addRows(pixels);
      rows = (rows + pixels.length / 4 / job.width) % job.height;
      if (rows > 0) return;
      await png.finish();
      entry.push(new Uint8Array(), true);
      open = undefined;
      checkSize();
    },
    finish() {
      zip.end();
      checkSize();
    },
  };
}
