// For tests of hostile input: a hang or a flood of memory ends one thread, and fails one test.
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { build, type Rolldown } from 'vite';
import { presetListings } from './preset-listings.ts';

/** The stack is that of a browser's page. */
const LIMITS = { maxOldGenerationSizeMb: 512, stackSizeMb: 1 };
/** Fifty times what the slowest call needs on an idle machine. */
export const PATIENCE_MS = 90_000;

const CALL = `{ const { parentPort, workerData: [name, ...args] } = require('node:worker_threads');
  Promise.resolve(exports[name](...args)).then((result) => parentPort.postMessage(result)); }`;

/** Bundles a module. Each call of the result runs one of its exports in a fresh thread, under the caps. */
export async function capped(module: URL): Promise<(name: string, ...args: unknown[]) => Promise<unknown>> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [presetListings()],
    build: {
      write: false,
      minify: false,
      lib: { entry: fileURLToPath(module), formats: ['cjs'] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput[];

  return async (...workerData) => {
    const worker = new Worker(`${output[0].code}\n${CALL}`, {
      eval: true,
      workerData,
      resourceLimits: LIMITS,
    });
    try {
      return (await once(worker, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) }))[0];
    } finally {
      await worker.terminate();
    }
  };
}
