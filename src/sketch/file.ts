import { decodeSketch, encodeSketch } from './format.ts';
import { withinLimits } from './limits.ts';
import type { Sketch } from './sketch.ts';

export const SKETCH_FILE_EXTENSION = '.marchpane.json';

export const writeSketchFile = (sketch: Sketch): string =>
  `${JSON.stringify(encodeSketch(sketch), null, 2)}\n`;

/** A brace alone may open a block of GLSL; JSON follows it with a key, or with nothing. */
const JSON_START = /^(?:\[|\{\s*(?:"|\}?$))/;
/** A Markdown fence and comment lines, as JSON copied from a chat or a page has them. */
const PREAMBLE = /^(?:(?:```|\/\/).*\s*){0,100}/;

/** The JSON, sound or not, of a text that is no shader. */
export function jsonIn(text: string): string | undefined {
  const body = text.trim().replace(PREAMBLE, '');
  return JSON_START.test(body) ? body.replace(/```$/, '') : undefined;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`The sketch's JSON is damaged or cut short: ${(cause as Error).message}.`, { cause });
  }
}

/** Reads a sketch file, or the same JSON out of a link. */
export const sketchFromJson = (text: string): Sketch => withinLimits(decodeSketch(parseJson(text)));
