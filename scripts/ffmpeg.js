import { run } from './run.js';
import { canInstallDebian, debianInstall, onPath } from './system.js';

const isThere = () => ['ffmpeg', 'ffprobe'].every((tool) => onPath(tool) || onPath(`${tool}.exe`));

/** The export tests decode with it. Throws an error that says what to install. */
export function installFfmpeg() {
  if (!isThere() && canInstallDebian()) run(debianInstall('ffmpeg'), { DEBIAN_FRONTEND: 'noninteractive' });
  if (isThere()) return;
  throw new Error(
    'The export tests need ffmpeg and ffprobe (5.1 or later) on PATH.\n' +
      'Install them (on Debian: sudo apt-get install ffmpeg; on macOS: brew install ffmpeg).',
  );
}
