import lzString from 'lz-string';
import { checksum, CHECKSUM_LENGTH } from './checksum.ts';
import { sketchFromJson } from './file.ts';
import { encodeSketch, newerFormatError } from './format.ts';
import { limitError, MAX_SKETCH_LENGTH } from './limits.ts';
import { unpackedLength } from './packed-length.ts';
import { sketchFromShader } from './shader-text.ts';
import type { Sketch } from './sketch.ts';

export type Link = { type: 'preset'; name: string } | { type: 'sketch'; sketch: Sketch };

/** Anchored, so that a shader which mentions a link in a comment is still a shader. */
const LINK_START = /^\s*[<("'`]?(?:\w[^\s#"]{0,2000})?#(code|preset|v[1-9]\d{0,5})(?:=|%3D|$)/i;

/** JSON spends two characters on a line end or a quote, and a few more on names. */
const MAX_JSON_LENGTH = 2 * MAX_SKETCH_LENGTH + 65_536;

const FAULTS = {
  cut: 'The link is cut short. Some apps cut long links: ask for the whole link, or for the sketch as a file.',
  altered: 'The link is damaged: some of its characters were altered. Ask for it again.',
  empty: 'The link is empty: it unpacks to nothing.',
};

/** Undoes what apps do to a link: percent escapes (also twice), wrapped lines, a space for `+`. */
const restore = (payload: string): string =>
  payload
    .trim()
    .replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/[\r\n]/g, '')
    .replaceAll(' ', '+');

function unpack(packed: string, limit: number): string {
  const length = unpackedLength(packed, limit);
  if (typeof length !== 'number') throw new Error(FAULTS[length]);
  if (length > limit) throw limitError('What the link unpacks to', MAX_SKETCH_LENGTH);
  const text = lzString.decompressFromEncodedURIComponent(packed);
  if (text.trim() === '') throw new Error(FAULTS.empty);
  return text;
}

function verified(payload: string): string {
  const [packed = '', tail = ''] = payload.split('.', 2);
  // A sentence's full stop or bracket often sticks to the end.
  const [sum = ''] = tail.split(/[^\da-z]/i, 1);
  if (sum === checksum(packed)) return packed;
  const isCut = sum === tail && sum.length < CHECKSUM_LENGTH;
  throw new Error(isCut ? FAULTS.cut : FAULTS.altered);
}

/** Whether the text is a Marchpane link, sound or not, from any host. */
export const isLink = (text: string): boolean => LINK_START.test(text);

/** Reads a whole address or its hash. Undefined where there is no link; throws, naming the cause, on a bad one. */
export function parseLink(hashOrUrl: string): Link | undefined {
  const match = LINK_START.exec(hashOrUrl);
  if (!match) return undefined;
  const key = match[1]!.toLowerCase();
  if (key.startsWith('v') && key !== 'v1') throw newerFormatError('The link', Number(key.slice(1)));
  if (hashOrUrl.length > 8 * MAX_JSON_LENGTH) throw limitError('What the link unpacks to', MAX_SKETCH_LENGTH);

  const payload = restore(hashOrUrl.slice(match[0].length));
  if (payload === '') throw new Error('The link is empty or cut short: nothing follows its "=".');
  if (key === 'preset') return { type: 'preset', name: payload.slice(0, 100).replace(/[.,)>"'`]+$/, '') };
  const sketch =
    key === 'code'
      ? sketchFromShader(unpack(payload, MAX_SKETCH_LENGTH))
      : sketchFromJson(unpack(verified(payload), MAX_JSON_LENGTH));
  return { type: 'sketch', sketch };
}

export const presetHash = (name: string): string => `#preset=${encodeURIComponent(name)}`;

export function sketchHash(sketch: Sketch): string {
  const packed = lzString.compressToEncodedURIComponent(JSON.stringify(encodeSketch(sketch)));
  return `#v1=${packed}.${checksum(packed)}`;
}
