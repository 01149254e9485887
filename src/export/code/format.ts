// What the first load needs of exporting: when saving fails, the sketch file must be at hand.
import { loadFile } from '../../library/files.ts';
import { writeSketchWithFiles } from '../../formats/carried.ts';
import { SKETCH_FILE_EXTENSION } from '../../formats/json/file.ts';
import type { Sketch } from '../../sketch/sketch.ts';

export interface Format {
  label: string;
  extension: string;
  /** What the file holds, and what it leaves out of this sketch. */
  describe(sketch: Sketch): string;
  /** Why this sketch cannot be saved so, if it cannot. */
  refuse?(sketch: Sketch): string | undefined;
  /** For a file that is made to be run: the part of the sketch that it runs, which should have no error. */
  runs?(sketch: Sketch): Sketch;
  write(sketch: Sketch): Blob | Promise<Blob>;
}

const MAX_NAME_LENGTH = 80;

export const SKETCH_FILE: Format = {
  label: 'Marchpane sketch',
  extension: SKETCH_FILE_EXTENSION,
  describe: () =>
    "The whole sketch, with its title, description and channels' files. Open brings it back as it is.",
  write: async (sketch) =>
    new Blob([await writeSketchWithFiles(sketch, loadFile)], { type: 'application/json' }),
};

/** The title, less what file systems refuse or hide. */
export function fileNameFor({ title }: Sketch, { extension }: Pick<Format, 'extension'>): string {
  const words = title.replace(/[\p{C}\s/\\:*?"<>|]+/gu, ' ');
  const name = [...words]
    .slice(0, MAX_NAME_LENGTH)
    .join('')
    .replace(/^[ .]+|[ .]+$/g, '');
  return (name || 'sketch') + extension;
}
