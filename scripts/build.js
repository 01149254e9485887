import { fail, run } from './run.js';

/** Builds the site and the command, or ends the process. */
export function build() {
  for (const script of ['build', 'build:cli']) {
    if (!run(`npm run --silent ${script} -- --logLevel warn`)) fail('The build failed.');
  }
}
