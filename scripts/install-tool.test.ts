import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { findBrowser, installBrowser } from './browser.js';
import { installFfmpeg } from './ffmpeg.js';
import { run } from './run.js';

vi.mock('./run.js');
vi.mock('@playwright/test', () => ({ chromium: { executablePath: () => path.join(folder, 'download') } }));

const folder = mkdtempSync(path.join(tmpdir(), 'marchpane-'));
const add = (name, status = 0) => {
  writeFileSync(path.join(folder, name), `#!/bin/sh\nexit ${status}\n`, { mode: 0o755 });
  return path.join(folder, name);
};
const commands = () => vi.mocked(run).mock.calls.map(([command]) => command.split(' ', 2).join(' '));
const onLinux = test.runIf(process.platform === 'linux');

beforeEach(() => {
  for (const name of ['download', 'chromium']) rmSync(path.join(folder, name), { force: true });
  add('apt-get');
  vi.mocked(run).mockReset();
  vi.stubEnv('PATH', folder).stubEnv('CHROMIUM', '').stubEnv('CHROME_BIN', '');
});
afterAll(() => rmSync(folder, { recursive: true }));

test('the environment comes before PATH, and PATH before the download', () => {
  expect(findBrowser()).toBeUndefined();
  expect(add('download')).toBe(findBrowser());
  expect(add('chromium')).toBe(findBrowser());
  vi.stubEnv('CHROMIUM', 'mine');
  expect(findBrowser).toThrow('names "mine", but there is no such program');
  expect(add('mine')).toBe(findBrowser());
});

test('nothing is installed when there is a browser', () => {
  add('chromium');
  installBrowser();
  expect(commands()).toEqual([]);
});

onLinux("root gets Debian's browser when the download does not start", () => {
  vi.spyOn(process, 'getuid').mockReturnValue(0);
  vi.mocked(run).mockImplementation((command) =>
    command.startsWith('npx') ? add('download', 127) : add('chromium'),
  );
  installBrowser();
  expect(commands()).toEqual(['npx playwright', 'apt-get update']);
});

onLinux('anyone else is told what to install', () => {
  vi.spyOn(process, 'getuid').mockReturnValue(1000);
  expect(installBrowser).toThrow('sudo apt-get install chromium');
  expect(commands()).toEqual(['npx playwright']);
});

onLinux('ffmpeg is asked for, or installed once by root', () => {
  vi.spyOn(process, 'getuid').mockReturnValue(1000);
  expect(installFfmpeg).toThrow('sudo apt-get install ffmpeg');
  vi.spyOn(process, 'getuid').mockReturnValue(0);
  vi.mocked(run).mockImplementation(() => add('ffmpeg') && add('ffprobe'));
  installFfmpeg();
  installFfmpeg();
  expect(commands()).toEqual(['apt-get update']);
});
