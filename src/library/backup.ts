// A backup is JSON Lines: a header, then one entry a line. It is read as a stream, and a damaged line costs one sketch.
import * as v from 'valibot';
import { decodeSketch, encodeSketch, newerFormatError } from '../sketch/format.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { beginAdding, type Addition } from './additions.ts';
import { listEntries, readRecords, type Listing } from './catalogue.ts';
import { batchesOf, linesOf } from './sequences.ts';
import { listAllVersions, VERSION_KINDS, versionKey, type Version } from './versions.ts';

const FORMAT = 1;
const BATCH = 100;

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const HeaderSchema = v.object({ marchpaneLibrary: v.number(), entries: v.number() });
const EntrySchema = v.object({
  type: v.literal('entry'),
  id: v.optional(v.string()),
  created: v.optional(Time),
  edited: v.optional(Time),
  sketch: v.unknown(),
  thumbnail: v.optional(
    v.object({ type: v.picklist(['image/webp', 'image/png', 'image/jpeg']), base64: v.string() }),
  ),
  versions: v.optional(
    v.array(v.object({ time: Time, kind: v.picklist(VERSION_KINDS), sketch: v.optional(v.unknown()) })),
  ),
});

export interface Restored {
  added: number;
  present: number;
  /** Damaged, or missing from a file that is cut short. */
  lost: number;
}

const toLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

async function encodePicture(picture: unknown): Promise<unknown> {
  if (!(picture instanceof Blob)) return undefined;
  const bytes = new Uint8Array(await picture.arrayBuffer());
  return {
    type: picture.type,
    base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
  };
}

/** Records go in as they are stored, so that even a damaged one can be mended by hand. */
async function entryLine({ id, created, edited }: Listing, versions: Version[] = []): Promise<string> {
  const [sketch, picture, ...earlier] = await readRecords([
    ['sketch', id],
    ['thumbnail', id],
    ...versions.map(versionKey),
  ]);
  return toLine({
    type: 'entry',
    id,
    created,
    edited,
    sketch,
    thumbnail: await encodePicture(picture).catch(() => undefined),
    versions: versions.map(({ time, kind }, index) => ({ time, kind, sketch: earlier[index] })),
  });
}

/** `unsaved` sketches go in too: a full disk is when a backup matters most. */
export async function writeBackup(unsaved: Sketch[] = []): Promise<Blob> {
  const [listings, versions] = await Promise.all([listEntries(), listAllVersions()]);
  const parts: BlobPart[] = [
    toLine({ marchpaneLibrary: FORMAT, entries: listings.length + unsaved.length }),
    ...unsaved.map((sketch) => toLine({ type: 'entry', sketch: encodeSketch(sketch) })),
  ];
  for await (const batch of batchesOf(listings, BATCH)) {
    parts.push((await Promise.all(batch.map((entry) => entryLine(entry, versions.get(entry.id))))).join(''));
  }
  return new Blob(parts, { type: 'application/jsonl' });
}

export const isBackup = async (file: Blob): Promise<boolean> =>
  /^\s*\{\s*"marchpaneLibrary"/.test(await file.slice(0, 100).text());

function parseLine<Schema extends v.GenericSchema>(schema: Schema, line = ''): v.InferOutput<Schema> {
  return v.parse(schema, JSON.parse(line));
}

function parseHeader(line?: string): v.InferOutput<typeof HeaderSchema> {
  try {
    return parseLine(HeaderSchema, line);
  } catch (cause) {
    throw new Error('The file is not a library backup, or its first line is damaged.', { cause });
  }
}

function parseEntry(line: string): Addition | undefined {
  try {
    const { sketch, thumbnail, versions, ...stamps } = parseLine(EntrySchema, line);
    const bytes = Uint8Array.from(atob(thumbnail?.base64 ?? ''), (letter) => letter.charCodeAt(0));
    return {
      ...stamps,
      sketch: decodeSketch(sketch),
      thumbnail: thumbnail && new Blob([bytes], { type: thumbnail.type }),
      versions,
    };
  } catch {
    return undefined;
  }
}

/** Adds to the library and overwrites nothing, so restoring twice does no harm. */
export async function restoreBackup(file: Blob): Promise<Restored> {
  const lines = linesOf(file);
  const first = await lines.next();
  const header = parseHeader(first.done ? undefined : first.value);
  if (header.marchpaneLibrary > FORMAT) throw newerFormatError('The backup', header.marchpaneLibrary);

  const add = await beginAdding();
  let added = 0;
  let present = 0;
  for await (const batch of batchesOf(lines, BATCH)) {
    for (const { isNew } of await add(batch.flatMap((line) => parseEntry(line) ?? []))) {
      if (isNew) added++;
      else present++;
    }
  }
  return { added, present, lost: Math.max(0, header.entries - added - present) };
}
