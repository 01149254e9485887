import { build } from './build.js';
import { installDependencies } from './install.js';

installDependencies();
console.log('Building…');
build();
await import(new URL('../bin/marchpane.js', import.meta.url).href);
