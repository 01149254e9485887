// A backup is JSON Lines: a header, then one entry or file a line.
// It is read as a stream, and a damaged line costs one sketch.
import * as v from 'valibot';
import { encodingError } from '../base/decode-text.ts';
import { blobOf, packFile } from '../formats/carried.ts';
import { decodeSketch, encodeSketch, newerFormatError } from '../formats/json/format.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { beginAdding, type Addition } from './additions.ts';
import { FileLine, fileLines, restoreFile } from './backup-files.ts';
import { listEntries, readRecords, type Listing } from './catalogue.ts';
import { describeFileFailure } from './files.ts';
import { linesOf } from './lines.ts';
import { batchesOf } from './sequences.ts';
import { listAllVersions } from './read-versions.ts';
import { VERSION_KINDS, versionKey, type Version } from './versions.ts';

const FORMAT = 1;
const BATCH = 100;
const NOT_A_BACKUP = 'The file is not a library backup';

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const HeaderSchema = v.object({
  marchpaneLibrary: v.number(),
  entries: v.number(),
  files: v.optional(v.number(), 0),
});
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
  /** The same of users' files, where there are any. */
  lostFiles?: number;
  /** Something was lost because its line is not UTF-8. */
  isMisencoded?: true;
  /** Versions that the sketches which were present lacked, where there are any. */
  merged?: number;
  /** Why a sound file was not stored. */
  fileFailure?: string;
}

const toLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** Records go in as they are stored, so that even a damaged one can be mended by hand. */
async function entryLine(
  { id, created, edited }: Listing,
  versions: Version[],
  records: unknown[],
): Promise<string> {
  const [sketch, picture, ...earlier] = records;
  return toLine({
    type: 'entry',
    id,
    created,
    edited,
    sketch,
    thumbnail: picture instanceof Blob ? await packFile(picture) : undefined,
    versions: versions.map(({ time, kind }, index) => ({ time, kind, sketch: earlier[index] })),
  });
}

/** In one transaction, since starting one takes longer than reading an entry. */
async function entryLines(batch: Listing[], versions: Map<string, Version[]>): Promise<string> {
  const versionsOf = (id: string): Version[] => versions.get(id) ?? [];
  const keys = batch.map(({ id }) => [['sketch', id], ['thumbnail', id], ...versionsOf(id).map(versionKey)]);
  const records = await readRecords(keys.flat());
  const lines = batch.map((entry, at) =>
    entryLine(entry, versionsOf(entry.id), records.splice(0, keys[at].length)),
  );
  return (await Promise.all(lines)).join('');
}

/** `unsaved` sketches go in too: a full disk is when a backup matters most. */
export async function writeBackup(unsaved: Sketch[] = []): Promise<Blob> {
  const [listings, versions, files] = await Promise.all([
    listEntries(),
    listAllVersions(),
    fileLines(unsaved),
  ]);
  const parts: BlobPart[] = [
    toLine({
      marchpaneLibrary: FORMAT,
      entries: listings.length + unsaved.length,
      files: files.length || undefined,
    }),
    ...unsaved.map((sketch) => toLine({ type: 'entry', sketch: encodeSketch(sketch) })),
  ];
  for await (const batch of batchesOf(listings, BATCH)) {
    parts.push(await entryLines(batch, versions));
  }
  return new Blob([...parts, ...files], { type: 'application/jsonl' });
}

export async function isBackup(file: Blob): Promise<boolean> {
  let start = '';
  for await (const line of linesOf(file.slice(0, 200))) start += line ?? '';
  return /^\s*\{[^{[]*"marchpaneLibrary"\s*:/.test(start);
}

function parseHeader(line: string | undefined): v.InferOutput<typeof HeaderSchema> {
  if (line === undefined || line.includes('\0')) throw encodingError();
  try {
    return v.parse(HeaderSchema, JSON.parse(line));
  } catch (cause) {
    throw new Error(`${NOT_A_BACKUP}, or its first line is damaged. A backup has one JSON object a line.`, {
      cause,
    });
  }
}

function parseLine(line: string): Addition | v.InferOutput<typeof FileLine> | undefined {
  try {
    const data: unknown = JSON.parse(line);
    if (v.is(FileLine, data)) return data;
    const { sketch, thumbnail, versions, ...stamps } = v.parse(EntrySchema, data);
    return {
      ...stamps,
      sketch: decodeSketch(sketch),
      thumbnail: thumbnail && blobOf(thumbnail),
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
  if (first.done) throw new Error(`${NOT_A_BACKUP}: it is empty.`);
  const header = parseHeader(first.value);
  if (header.marchpaneLibrary > FORMAT) throw newerFormatError('The backup', header.marchpaneLibrary);

  const add = await beginAdding();
  let added = 0;
  let present = 0;
  let merged = 0;
  let files = 0;
  let isMisencoded: true | undefined;
  let fileFailure: string | undefined;
  const waiting: Addition[] = [];
  const addWaiting = async (): Promise<void> => {
    for (const result of await add(waiting.splice(0))) {
      if (result.isNew) added++;
      else present++;
      merged += result.merged ?? 0;
    }
  };
  for await (const line of lines) {
    if (line === undefined) isMisencoded = true;
    const item = line && parseLine(line);
    if (item && 'hash' in item) {
      await addWaiting();
      if (await restoreFile(item).catch((error) => (fileFailure = describeFileFailure(error)))) files++;
    } else if (item && waiting.push(item) === BATCH) await addWaiting();
  }
  await addWaiting();
  const lost = Math.max(0, header.entries - added - present);
  return {
    added,
    present,
    lost,
    fileFailure,
    isMisencoded,
    ...(merged > 0 && { merged }),
    ...(files < header.files && { lostFiles: header.files - files }),
  };
}
