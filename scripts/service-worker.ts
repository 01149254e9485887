import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { bundle } from './bundle.ts';

/** Writes the service worker, with the list of the site's files in it. */
export const serviceWorker = (): Plugin => ({
  name: 'service-worker',
  applyToEnvironment: ({ name }) => name === 'client',
  async writeBundle({ dir = '' }, output) {
    const { publicDir } = this.environment.config;
    const copied = readdirSync(publicDir, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(path.join(publicDir, name)).isFile())
      .map((name) => name.replaceAll(path.sep, '/'));
    const all = [...Object.keys(output), ...copied].filter((name) => !name.endsWith('.d.ts')).sort();
    const hash = createHash('sha256');
    for (const name of all) hash.update(readFileSync(path.join(dir, name)));
    const build = {
      version: hash.digest('hex').slice(0, 12),
      files: all.filter((name) => name !== 'index.html'),
      entry: Object.values(output).find((file) => file.type === 'chunk' && file.isEntry)!.fileName,
    };
    const define = { BUILD: JSON.stringify(build) };
    const code = await bundle('src/ui/offline/service-worker.ts', { format: 'iife', define });
    writeFileSync(path.join(dir, 'service-worker.js'), code);
  },
});
