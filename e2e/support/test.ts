import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { serve, type Site } from '../../src/cli/serve.ts';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** Serves the build under a sub-path, as `baseURL`, and fails a test on any uncaught error or breach of the page's policy. */
export const test = base.extend<{ pageErrors: Error[] }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve({ root: DIST, port: 0, base: '/some/folder/' });
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  pageErrors: [
    async ({ context }, use) => {
      const errors: Error[] = [];
      context.on('weberror', (event) => errors.push(event.error()));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) errors.push(new Error(message.text()));
      });
      await use(errors);
      expect(errors, 'uncaught errors in the page').toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
