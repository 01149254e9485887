// Runs before any dependency exists, so it imports only Node's own modules.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fail, ROOT, run } from './run.js';

const readJson = (file) => JSON.parse(readFileSync(path.join(ROOT, file), 'utf8'));

/** npm writes this record last, so an install that was cut short has none. */
const INSTALLED = 'node_modules/.package-lock.json';

function isInstalled() {
  if (!existsSync(path.join(ROOT, INSTALLED))) return false;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([folder, { version, optional }]) => !folder || optional || installed[folder]?.version === version,
  );
}

export function installDependencies() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Marchpane needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
  if (isInstalled()) return;
  console.log('Installing dependencies…');
  if (!run('npm ci --include=dev --no-audit --no-fund')) fail('The dependencies could not be installed.');
}
