#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { start } from './start.ts';

try {
  // This file runs as bin/marchpane.js, beside dist/.
  const site = await start(fileURLToPath(new URL('../dist', import.meta.url)), process.argv.slice(2));
  console.log(`\nMarchpane is running at ${site.url}\nPress Ctrl+C to stop it.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
