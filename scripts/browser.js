import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** Software WebGL, so that every machine draws the same pixels, and no network beyond loopback. */
const FLAGS = [
  '--disable-gpu',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

function onPath(command) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, command)).find(existsSync);
}

/** The browser named by CHROMIUM or CHROME_BIN, else one on PATH, else Playwright's own; else undefined. */
export function findBrowser() {
  const named = process.env.CHROMIUM || process.env.CHROME_BIN;
  if (!named) return COMMANDS.map(onPath).find(Boolean) ?? [chromium.executablePath()].find(existsSync);
  const found = existsSync(named) ? path.resolve(named) : onPath(named);
  if (!found) throw new Error(`CHROMIUM or CHROME_BIN names "${named}", but there is no such program.`);
  return found;
}

export const launchOptions = () => ({ executablePath: findBrowser(), args: FLAGS });
