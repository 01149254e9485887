import lzString from 'lz-string';
import { sketchFromJson } from '../../src/sketch/file.ts';
import { sketchHash } from '../../src/sketch/link.ts';
import { sketchOf } from './passes.ts';

export const linkToCode = (source: string): string =>
  `#code=${lzString.compressToEncodedURIComponent(source)}`;

/** Takes `[name, source, ...channels]` for each tab. */
export const linkToTabs = (...tabs): string => sketchHash(sketchFromJson(sketchOf(...tabs)));
