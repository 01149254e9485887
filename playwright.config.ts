import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

export default defineConfig({
  // Software WebGL takes every core it finds, so a second browser only slows the first.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), viewport: { width: 1000, height: 640 } },
  projects: [
    { name: 'e2e', testDir: 'e2e', testMatch: '*.spec.ts', testIgnore: '**/bench/**' },
    // Benchmarks run only when asked for, by `npm run bench`.
    ...(process.env.BENCH ? [{ name: 'bench', testDir: 'e2e/bench', testMatch: '*.{bench,spec}.ts' }] : []),
  ],
});
