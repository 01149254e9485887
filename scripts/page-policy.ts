import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { EARLY_SCRIPT } from './early-worker.ts';

/** Monaco writes styles inline. regl needs `eval`, but in a worker, which a page's policy does not reach. */
export const PAGE_POLICY = [
  "default-src 'self'",
  `script-src 'self' 'sha256-${createHash('sha256').update(EARLY_SCRIPT).digest('base64')}'`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  'media-src blob:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Writes the content security policy into the page, since many static hosts can send no header. */
export const pagePolicy = (): Plugin => ({
  name: 'page-policy',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    // A policy holds only for what follows it.
    handler: (html) =>
      html.replace(
        '<head>',
        `<head>\n    <meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />`,
      ),
  },
});
