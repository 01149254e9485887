// npm runs this before it packs the project, as it also does for an install from a git URL.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { build } from './build.js';
import { installDependencies } from './install.js';
import { ROOT } from './run.js';

const {
  npm_command: command,
  npm_config_local_prefix: project = '',
  npm_config_global: global,
} = process.env;

// It also runs after a plain install in the checkout, which needs no build.
const isOwnInstall =
  path.relative(project, ROOT) === '' && global !== 'true' && command !== 'pack' && command !== 'publish';

if (!isOwnInstall) {
  // The options of the install under way are not meant for the one that gets the build's tools.
  Object.assign(process.env, { npm_config_global: 'false', npm_config_dry_run: 'false' });
  if (!existsSync(path.join(ROOT, 'node_modules/vite'))) installDependencies();
  build();
}
