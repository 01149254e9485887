// A program of its own, so that other steps go on meanwhile. Only the browser needs the dependencies first.
import { fail } from './run.js';

const INSTALLERS = {
  ffmpeg: async () => (await import('./ffmpeg.js')).installFfmpeg(),
  browser: async () => (await import('./browser.js')).installBrowser(),
};

await INSTALLERS[process.argv[2]]().catch((error) => fail(error.message));
