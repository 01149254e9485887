import { unzipSync, type UnzipFileInfo } from 'fflate';
import { limitError, MAX_FILE_BYTES, withinCount } from '../limits.ts';

export interface Member {
  path: string;
  /** Absent where it could not be unpacked. */
  bytes?: Uint8Array;
}

const isJson = (path: string): boolean => /\.json$/i.test(path);
const isShaderText = (path: string): boolean => /\.(?:glsl|frag|fs|fsh)$/i.test(path);
/** Such as the `._` twin that macOS packs with every file. */
const isHidden = (path: string): boolean => /(?:^|\/)\.[^/]*$/.test(path);
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

function listMembers(zip: Uint8Array): UnzipFileInfo[] {
  const members: UnzipFileInfo[] = [];
  try {
    unzipSync(zip, { filter: (member) => !members.push(member) });
  } catch (cause) {
    throw new Error('The ZIP is damaged or cut short.', { cause });
  }
  return members.filter(({ name }) => !isHidden(name));
}

/** fflate gives up at the first damaged member, so a failure is narrowed down by halves. */
function extract(zip: Uint8Array, paths: string[]): Member[] {
  try {
    const wanted = new Set(paths);
    const files = unzipSync(zip, { filter: ({ name }) => wanted.has(name) });
    return paths.map((path) => ({ path, bytes: files[path] }));
  } catch {
    if (paths.length === 1) return [{ path: paths[0]! }];
    const half = paths.length >> 1;
    return [...extract(zip, paths.slice(0, half)), ...extract(zip, paths.slice(half))];
  }
}

/** A ZIP's JSON files and shaders. Shader text beside a JSON file is that file's passes once more, and is left out. */
export function readArchive(zip: Uint8Array): Member[] {
  const all = listMembers(zip);
  const foldersWithJson = new Set(all.filter(({ name }) => isJson(name)).map(({ name }) => folderOf(name)));
  const wanted = all.filter(
    ({ name }) => isJson(name) || (isShaderText(name) && !foldersWithJson.has(folderOf(name))),
  );
  if (wanted.length === 0) throw new Error('The ZIP holds no .json, .glsl or .frag file.');
  withinCount(wanted.length);
  // fflate unpacks no more of a member than the size that the ZIP states for it.
  const unpacked = wanted.reduce((sum, { size, originalSize }) => sum + Math.max(size, originalSize), 0);
  if (unpacked > MAX_FILE_BYTES) throw limitError('What the ZIP unpacks to', MAX_FILE_BYTES);
  return extract(
    zip,
    wanted.map(({ name }) => name),
  );
}
