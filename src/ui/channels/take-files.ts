import { failToLoad } from '../kit/fail-to-load.ts';
import { workspace } from '../state/workspace.svelte.ts';

export const isMedia = ({ type }: { type: string }): boolean => /^(?:image|video|audio)\//.test(type);

/** Opens shaders and sketches, and then puts pictures, videos and music on channels. */
export async function takeFiles(files: File[]): Promise<void> {
  const media = files.filter(isMedia);
  const others = files.filter((file) => !isMedia(file));
  if (others.length > 0 && !(await workspace.openFiles(others))) return;
  if (media.length === 0) return;
  await import('./attach.ts').then(
    ({ attachFiles }) => attachFiles(media),
    () => failToLoad('The Channels panel'),
  );
}
