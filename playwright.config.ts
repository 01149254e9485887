import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

export default defineConfig({
  // Software WebGL takes every core it finds, so a second browser only slows the first.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // Only the tests of working offline let the service worker in.
  use: { serviceWorkers: 'block', launchOptions: launchOptions(), viewport: { width: 1000, height: 640 } },
  // Each has an npm script of the same name.
  projects: [
    { name: 'e2e', testDir: 'e2e', testMatch: '*.spec.ts' },
    { name: 'bench', testDir: 'e2e/bench', testMatch: '*.bench.ts' },
    { name: 'screenshot', testDir: 'scripts', testMatch: 'screenshot.ts' },
    { name: 'thumbnails', testDir: 'scripts', testMatch: 'draw-thumbnails.ts' },
  ],
});
