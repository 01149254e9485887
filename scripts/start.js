import { installDependencies } from './install.js';
import { fail, run } from './run.js';

installDependencies();
console.log('Building…');
for (const script of ['build', 'build:cli']) {
  if (!run(`npm run --silent ${script} -- --logLevel warn`)) fail('The build failed.');
}
await import(new URL('../bin/marchpane.js', import.meta.url).href);
