import type { Sketch } from '../../sketch/sketch.ts';

interface Job {
  resolve: (hash: string) => void;
  reject: (error: Error) => void;
}

let worker: Worker | undefined;
/** The worker answers in order. */
const jobs: Job[] = [];

function startWorker(): Worker {
  const started = new Worker(new URL('./pack.worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<string>): void => jobs.shift()?.resolve(data);
  started.onerror = (): void => {
    started.terminate();
    worker = undefined;
    const error = new Error('The script that packs links did not run. Check the connection and try again.');
    for (const job of jobs.splice(0)) job.reject(error);
  };
  return started;
}

/** The sketch's `#v1=` hash, made off the main thread: packing a long shader would hold up typing. */
export function packInWorker(sketch: Sketch): Promise<string> {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    worker.postMessage(sketch);
    jobs.push({ resolve, reject });
  });
}
