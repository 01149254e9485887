import { kindOf } from '../../sketch/sketch.ts';
import { buildsOnLastFrame, type Pass } from '../pass.ts';
import type { Stage } from '../stage.ts';
import type { Survey } from './types.ts';

/** WebGL does not tell how much memory there is, and past about this much browsers reset the driver. */
const GPU_BYTES = 2 ** 31;
/** Two copies in floats, their mipmaps, and the loop guard's flags. A mesh's samples and depth come to as much. */
const BYTES_PER_PIXEL = 47;

export const isTiled = (image: Pass): boolean => image.text.followsGrid && !buildsOnLastFrame(image);

/** The passes that need a target of the picture's full size. */
export const fullSized = (passes: Pass[]): Pass[] =>
  passes.filter((pass) =>
    pass === passes.at(-1) ? !isTiled(pass) : kindOf(pass.reading.tab.name) === 'buffer',
  );

function remembers(passes: Pass[]): boolean {
  const names: string[] = passes.map(({ reading }) => reading.tab.name);
  return passes.some(
    (pass, at) =>
      buildsOnLastFrame(pass) ||
      pass.reading.tab.channels.some(
        (each) => each?.input.type === 'pass' && names.includes(each.input.tab, at),
      ),
  );
}

export function survey({ passes, gpu }: Stage): Survey {
  const count = fullSized(passes).length;
  return {
    remembers: remembers(passes),
    isTiled: passes.length > 0 && isTiled(passes.at(-1)!),
    maxSide: count ? gpu.maxSide : Infinity,
    maxPixels: GPU_BYTES / BYTES_PER_PIXEL / count,
  };
}
