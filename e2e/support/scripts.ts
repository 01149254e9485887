import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, type BrowserContext, type Page } from '@playwright/test';

/** Serves one of the build's scripts with a change, which must find something to change. */
export async function rewriteScript(
  scope: Page | BrowserContext,
  name: string,
  change: (script: string) => string,
): Promise<void> {
  await scope.route(`**/${name}-*.js`, async (route) => {
    // Fetching it would fail a test that ends meanwhile.
    const script = readFileSync(`dist/assets/${path.posix.basename(route.request().url())}`, 'utf8');
    const body = change(script);
    expect(body !== script, `the change to ${name} applies`).toBe(true);
    await route.fulfill({ contentType: 'text/javascript', body });
  });
}
