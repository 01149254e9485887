import { build, type InlineConfig, type Rolldown } from 'vite';
import { presetListings } from './preset-listings.ts';

interface BundleOptions extends Pick<InlineConfig, 'define' | 'plugins'> {
  format: 'es' | 'iife';
}

/** Builds a module and all that it imports, on demand or not, into one minified script. */
export async function bundle(input: string, { format, define, plugins }: BundleOptions): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    // Only Vite's preloading reads it, and one script has nothing to preload.
    define: { 'import.meta': '{}', ...define },
    plugins: [presetListings(), plugins],
    build: {
      target: 'es2023',
      write: false,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input,
        preserveEntrySignatures: 'strict',
        output: { format, codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}
