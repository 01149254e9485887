import { decodeSketch, encodeSketch } from './format.ts';
import { withinLimits } from '../../sketch/limits.ts';
import { portable } from '../../sketch/portable.ts';
import { withSafePaths } from '../../sketch/safe-paths.ts';
import type { Input, Sketch } from '../../sketch/sketch.ts';
import { inputsIn } from '../../sketch/tabs.ts';

export const SKETCH_FILE_EXTENSION = '.marchpane.json';

type FileInput = Extract<Input, { type: 'file' }>;

export interface PackedFile {
  type: string;
  base64: string;
}

/** The users' files that a sketch's channels name, each once. */
export function filesOf({ tabs, lessons = [] }: Pick<Sketch, 'tabs' | 'lessons'>): FileInput[] {
  const allTabs = [...tabs, ...lessons.flatMap((lesson) => lesson.tabs)];
  const files = inputsIn(allTabs).filter((input) => input.type === 'file');
  return [...new Map(files.map((file) => [file.hash, file])).values()];
}

export const writeSketchFile = (sketch: Sketch, files?: Record<string, PackedFile>): string =>
  `${JSON.stringify({ ...(encodeSketch(portable(sketch)) as object), files }, null, 2)}\n`;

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

/** For a stranger's data, which the limits and the rules for paths apply to. */
export const sketchFromData = (data: unknown): Sketch => withSafePaths(withinLimits(decodeSketch(data)));

/** Reads a sketch file, or the same JSON out of a link. */
export const sketchFromJson = (text: string): Sketch => sketchFromData(parseJson(text));
