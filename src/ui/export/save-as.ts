import { fileNameFor, SKETCH_FILE } from '../../export/format.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { download } from '../kit/download.ts';

export function saveAs(sketch: Sketch, format = SKETCH_FILE): void {
  download(format.write(sketch), fileNameFor(sketch, format));
}
