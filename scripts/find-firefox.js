import { existsSync } from 'node:fs';
import path from 'node:path';
import { onPath } from './system.js';

const PLACES = [
  'firefox-esr',
  'firefox',
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

const locate = (place) => (path.isAbsolute(place) ? [place].find(existsSync) : onPath(place));

/** The program named by FIREFOX, else an installed Firefox. Throws an error that says what to install. */
export function findFirefox() {
  const named = process.env.FIREFOX;
  const found = (named ? [path.resolve(named), named] : PLACES).map(locate).find(Boolean);
  if (found) return found;
  throw new Error(
    named
      ? `FIREFOX names "${named}", but there is no such program.`
      : 'These tests need Firefox, and none was found.\n' +
          'Install it (on Debian: sudo apt-get install firefox-esr), or set FIREFOX to its path.',
  );
}
