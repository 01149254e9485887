#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { readArguments, start, USAGE } from './start.ts';

try {
  const given = readArguments(process.argv.slice(2));
  if (given.help || given.version) console.log(given.help ? USAGE : version);
  else {
    // This file runs as bin/marchpane.js, beside dist/.
    const site = await start(fileURLToPath(new URL('../dist', import.meta.url)), given);
    const following = given.file ? `That page follows ${given.file}\n` : '';
    console.log(`\nMarchpane is running at ${site.url}\n${following}Press Ctrl+C to stop it.`);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
