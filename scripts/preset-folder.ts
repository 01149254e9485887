// The presets as files on disk, for scripts and tests.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const PRESETS = new URL('../presets/', import.meta.url);
export const THUMBNAILS = new URL('../src/ui/presets/thumbnails/', import.meta.url);

/** Leaves out what file managers and editors put there. */
export const listFolder = (folder: URL): string[] =>
  readdirSync(folder)
    .filter((entry) => /^[\w-]+(\.glsl|\.json|\.\w+\.webp)?$/.test(entry))
    .sort();

export const presetNames = (): string[] => listFolder(PRESETS).map((entry) => entry.replace('.glsl', ''));

export function readPresetFiles(name: string): Record<string, string> {
  const read = (path: string): string =>
    readFileSync(new URL(path, PRESETS), 'utf8').replaceAll('\r\n', '\n');
  const folder = new URL(`${name}/`, PRESETS);
  if (!existsSync(folder)) return { 'image.glsl': read(`${name}.glsl`) };
  return Object.fromEntries(listFolder(folder).map((file) => [file, read(`${name}/${file}`)]));
}

/** The name holds a hash of what was drawn, so that a stale picture shows. */
export function thumbnailName(name: string): string {
  const hash = createHash('sha256').update(JSON.stringify(readPresetFiles(name)));
  return `${name}.${hash.digest('hex').slice(0, 8)}.webp`;
}
