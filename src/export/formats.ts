import { SKETCH_FILE_EXTENSION, writeSketchFile } from '../sketch/file.ts';
import { findTab, type Sketch } from '../sketch/sketch.ts';

export interface Format {
  label: string;
  extension: string;
  /** What the file holds, and what it leaves out of this sketch. */
  describe(sketch: Sketch): string;
  write(sketch: Sketch): Blob;
}

const MAX_NAME_LENGTH = 80;

/** Not text/plain, to which some browsers add ".txt". */
const shaderText = (label: string, extension: string): Format => ({
  label,
  extension,
  describe({ tabs }) {
    const lost: string[] = tabs.map(({ name }) => name).filter((name) => name !== 'Image');
    if (tabs.some(({ channels }) => channels.some(Boolean))) lost.push('the channels');
    const holds = "The Image tab's code, exactly as you wrote it.";
    return lost.length > 0 ? `${holds} It leaves out ${new Intl.ListFormat('en').format(lost)}.` : holds;
  },
  write: (sketch) => new Blob([findTab(sketch, 'Image')!.source], { type: 'application/octet-stream' }),
});

export const SKETCH_FILE: Format = {
  label: 'Marchpane sketch',
  extension: SKETCH_FILE_EXTENSION,
  describe: () => 'The whole sketch, with its title and description. Open brings it back as it is.',
  write: (sketch) => new Blob([writeSketchFile(sketch)], { type: 'application/json' }),
};

export const FORMATS: Format[] = [
  shaderText('GLSL', '.glsl'),
  shaderText('Fragment shader', '.frag'),
  SKETCH_FILE,
];

/** The title, less what file systems refuse or hide. */
export function fileNameFor({ title }: Sketch, { extension }: Format): string {
  const words = title.replace(/[\p{C}\s/\\:*?"<>|]+/gu, ' ');
  const name = [...words]
    .slice(0, MAX_NAME_LENGTH)
    .join('')
    .replace(/^[ .]+|[ .]+$/g, '');
  return (name || 'sketch') + extension;
}
