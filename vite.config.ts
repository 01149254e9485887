import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { BuildEnvironmentOptions } from 'vite';
import { defineConfig } from 'vitest/config';
import { presetListings } from './scripts/preset-listings.ts';

const site: BuildEnvironmentOptions = {
  target: 'es2023',
  reportCompressedSize: false,
  chunkSizeWarningLimit: 4000,
  rolldownOptions: {
    input: { index: 'index.html', player: 'src/player/index.ts' },
    preserveEntrySignatures: 'allow-extension',
    output: { entryFileNames: ({ name }) => (name === 'player' ? 'player.js' : 'assets/[name]-[hash].js') },
  },
};

/** Node 20 cannot run TypeScript, so the command is built too. */
const command: BuildEnvironmentOptions = {
  target: 'node20',
  outDir: 'bin',
  copyPublicDir: false,
  rolldownOptions: { input: { marchpane: 'src/cli/main.ts' } },
};

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [svelte(), presetListings()],
  worker: { format: 'es', plugins: () => [presetListings()] },
  build: isSsrBuild ? command : site,
  // Time limits here only catch a hang, also on a busy machine; speed is for the benchmarks.
  test: { include: ['{src,scripts}/**/*.test.ts'], testTimeout: 30_000 },
}));
