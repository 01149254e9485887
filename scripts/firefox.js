import { build } from './build.js';
import { installFfmpeg } from './ffmpeg.js';
import { findFirefox } from './find-firefox.js';
import { fail, run } from './run.js';
import { onPath } from './system.js';

/** Firefox has WebGL only with a display, so on Linux with none it gets a virtual one. */
function displayPrefix() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return '';
  if (onPath('xvfb-run')) return 'xvfb-run --auto-servernum --server-args="-screen 0 1600x1200x24" ';
  throw new Error(
    'There is no display, and Firefox needs one for WebGL.\n' +
      'Install a virtual one (on Debian: sudo apt-get install xvfb xauth libgl1-mesa-dri libegl1).',
  );
}

let prefix;
try {
  findFirefox();
  prefix = displayPrefix();
  installFfmpeg();
} catch (error) {
  fail(error.message);
}
build();
const filters = process.argv.slice(2).map((argument) => JSON.stringify(argument));
process.exitCode = run(`${prefix}npx playwright test --project=firefox ${filters.join(' ')}`) ? 0 : 1;
