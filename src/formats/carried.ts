// The users' files that a sketch file or a backup carries.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { filesOf, jsonIn, parseJson, writeSketchFile, type PackedFile } from './json/file.ts';
import type { RawSketch, Sketch } from '../sketch/sketch.ts';

const CarriedFile = v.object({
  // A stranger's bytes must never pass for a page, which could run as this site.
  type: v.fallback(v.pipe(v.string(), v.regex(/^(?:image|video|audio)\/[\w.-]+$/)), ''),
  base64: v.string(),
});
const Carrier = v.object({ files: v.record(v.string(), v.unknown()) });

export interface Carried {
  /** By hash. */
  files: Map<string, Blob>;
  /** The names of those whose bytes are not what their hash says. */
  damaged: string[];
}

export async function hashOf(blob: Blob): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await blob.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Undefined for a file that is missing or can no longer be read. */
export async function packFile(blob?: Blob): Promise<PackedFile | undefined> {
  const bytes = await blob?.arrayBuffer().catch(() => undefined);
  return bytes && { type: blob!.type, base64: toBase64(new Uint8Array(bytes)) };
}

/** The sketch's file, carrying every user's file that `loadFile` finds. */
export async function writeSketchWithFiles(
  sketch: Sketch,
  loadFile: (hash: string) => Promise<Blob | undefined>,
): Promise<string> {
  let files: Record<string, PackedFile> | undefined;
  for (const { hash } of filesOf(sketch)) {
    const packed = await packFile(await loadFile(hash));
    if (packed) files = { ...files, [hash]: packed };
  }
  return writeSketchFile(sketch, files);
}

/** Many programs break base64 into lines. */
export const blobOf = ({ type, base64 }: PackedFile): Blob =>
  new Blob([fromBase64(base64.replace(/\s/g, ''))], { type });

/** Sketches share files by hash, so bytes that do not match theirs are refused. */
export async function unpackFile(hash: string, packed: unknown): Promise<Blob | undefined> {
  try {
    const blob = blobOf(v.parse(CarriedFile, packed));
    return (await hashOf(blob)) === hash ? blob : undefined;
  } catch {
    return undefined;
  }
}

/** `sketch` is what `text` was read as. */
export async function readCarried(text: string, sketch: RawSketch): Promise<Carried> {
  const carried: Carried = { files: new Map(), damaged: [] };
  const named = filesOf(sketch);
  const json = named.length > 0 && jsonIn(text);
  const data = json ? parseJson(json) : undefined;
  if (!v.is(Carrier, data)) return carried;
  for (const { hash, name } of named.filter(({ hash }) => hash in data.files)) {
    const blob = await unpackFile(hash, data.files[hash]);
    if (blob) carried.files.set(hash, blob);
    else carried.damaged.push(name);
  }
  return carried;
}
