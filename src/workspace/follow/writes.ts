// The files that must change for a sketch on disk to become another.
import { decodeText } from '../../base/decode-text.ts';
import { recognise } from '../../compile/recognise.ts';
import type { FileSource } from '../../formats/folder/file-source.ts';
import { pathOfSettings } from '../../formats/folder/layout.ts';
import { newSource, rewriteJson, rewriteSource } from '../../formats/folder/rewrite.ts';
import { readSettings, readSettingsData } from '../../formats/folder/settings.ts';
import { mediaNames, settingsOf } from '../../formats/folder/write.ts';
import { packFile } from '../../formats/carried.ts';
import { filesOf } from '../../formats/json/file.ts';
import { encodeSketch } from '../../formats/json/format.ts';
import type { LoadFile } from '../../media/feed/types.ts';
import { joinPath } from '../../sketch/paths.ts';
import { findTab, isFile, type Sketch } from '../../sketch/sketch.ts';
import { pathOfPart, type OnDisk } from './on-disk.ts';
import { splitKey, type PartKey } from './parts.ts';

/** The new bytes of each file; none remove it. */
type Writes = Map<string, Uint8Array | undefined>;

interface Change {
  disk: OnDisk;
  next: Sketch;
  keys: PartKey[];
  source: FileSource;
  loadFile: LoadFile;
}

/** The media that the page has added, with their bytes. */
async function newMedia({ disk, next, loadFile }: Change): Promise<[string, Blob][]> {
  const added = filesOf(next).filter(({ hash }) => !disk.media.has(hash));
  const blobs = await Promise.all(added.map(({ hash }) => loadFile(hash)));
  return added.flatMap(({ hash }, at): [string, Blob][] => (blobs[at] ? [[hash, blobs[at]]] : []));
}

/** A medium never replaces a file that is there. */
async function writeMedia(change: Change, writes: Writes): Promise<Map<string, string>> {
  const names = mediaNames(change.next);
  for (const [hash, blob] of await newMedia(change)) {
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const wanted = names.get(hash)!;
    for (const name of [wanted, wanted.replace(/\.\w+$/, `-${hash.slice(-8)}$&`)]) {
      const path = joinPath(change.next.folder ?? '', name)!;
      const old = await change.source.read(path);
      if (old && (old.length !== bytes.length || old.some((byte, at) => byte !== bytes[at]))) continue;
      if (!old) writes.set(path, bytes);
      names.set(hash, name);
      break;
    }
  }
  return names;
}

async function writeSettings(change: Change, writes: Writes): Promise<void> {
  const { disk, next, keys, source } = change;
  const path = pathOfSettings(disk.own);
  const old = await source.read(path);
  const text = old && decodeText(old);
  const before = readSettingsData(text);
  const wanted: Record<string, unknown> = {
    ...settingsOf(next, await writeMedia(change, writes)),
    title: next.title,
  };
  const isDetected = recognise({ ...next, dialect: undefined }).dialect === next.dialect;
  wanted.dialect = isDetected && !before.dialect ? undefined : next.dialect;
  const after = structuredClone(before);
  for (const { kind, name } of keys.map(splitKey)) {
    if (kind === 'field') after[name] = wanted[name];
    if (kind === 'order') {
      const files = readSettings(text).tabs?.filter(isFile) ?? [];
      const tabs = [...((wanted.tabs as string[]) ?? []), ...files];
      after.tabs = tabs.length > 0 ? tabs : undefined;
    }
    for (const field of kind === 'channels' ? ['channels', 'samplers'] : []) {
      const byTab = {
        ...(after[field] as object),
        [name]: (wanted[field] as Record<string, unknown>)?.[name],
      };
      after[field] = Object.values(byTab).some(Boolean) ? byTab : undefined;
    }
  }
  if (JSON.stringify(after) !== JSON.stringify(before)) writes.set(path, rewriteJson(old, before, after));
}

async function writeSketchFile(change: Change, writes: Writes): Promise<void> {
  const { disk, next, source } = change;
  const old = await source.read(disk.path);
  const before = JSON.parse(decodeText(old!));
  const tabs = next.tabs.filter(({ name }) => pathOfPart(disk, `source:${name}`) === disk.path);
  const packed = await Promise.all(
    (await newMedia(change)).map(async ([hash, blob]) => [hash, await packFile(blob)]),
  );
  const files = packed.length > 0 ? { ...before.files, ...Object.fromEntries(packed) } : before.files;
  const after = { ...(encodeSketch({ ...next, tabs, folder: before.folder }) as object), files };
  writes.set(disk.path, rewriteJson(old, before, after));
}

/** `keys` are the parts in which `next` differs from the sketch on disk. Each must have a file. */
export async function writesFor(change: Change): Promise<Writes> {
  const { disk, next, keys, source } = change;
  const writes: Writes = new Map();
  const isInJson = (key: PartKey): boolean =>
    !key.startsWith('source') || (disk.layout === 'sketch file' && pathOfPart(disk, key) === disk.path);
  for (const key of keys.filter((key) => !isInJson(key))) {
    const path = pathOfPart(disk, key)!;
    const [before, after] = [disk.sketch, next].map((sketch) => findTab(sketch, splitKey(key).name)?.source);
    const old = await source.read(path);
    if (after === undefined) writes.set(path, undefined);
    else if (old) writes.set(path, rewriteSource(old, before!, after));
    else writes.set(path, newSource(after, await source.read(pathOfPart(disk, 'source:Image') ?? disk.path)));
  }
  if (keys.some(isInJson)) await (disk.layout === 'folder' ? writeSettings : writeSketchFile)(change, writes);
  return writes;
}
