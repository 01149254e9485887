import type { Calls, Reply } from '../render/protocol.ts';
import { watchWorker } from './watch-worker.ts';

/** The worker or its GL context went away before it answered. */
export class LostError extends Error {}

interface Waiter {
  resolve(result: never): void;
  reject(error: Error): void;
}

declare global {
  /** A render worker that the page started ahead of its scripts. */
  var earlyWorker: Worker | undefined;
}

function startWorker(): Worker {
  const worker =
    self.earlyWorker ?? new Worker(new URL('../render/worker.ts', import.meta.url), { type: 'module' });
  delete self.earlyWorker;
  return worker;
}

/** Calls into one render worker, for as long as it lives. */
export class Connection {
  readonly #worker = startWorker();
  readonly #waiters = new Map<number, Waiter>();
  readonly #onLost: (hadStarted: boolean) => void;
  #nextId = 0;
  #closed = false;

  constructor(onLost: (hadStarted: boolean) => void) {
    this.#onLost = onLost;
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.#receive(data);
    watchWorker(this.#worker, (hadStarted) => this.#lose(hadStarted));
  }

  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new LostError('The player has stopped.');
      const id = this.#nextId++;
      this.#waiters.set(id, { resolve, reject });
      this.#worker.postMessage({ id, name, args });
    });
  }

  close(): void {
    this.#closed = true;
    this.#worker.terminate();
    for (const { reject } of this.#waiters.values()) reject(new LostError('The player has stopped.'));
    this.#waiters.clear();
  }

  #receive(reply: Reply): void {
    if ('lost' in reply) return this.#lose(true);
    if ('lock' in reply) return;
    const waiter = this.#waiters.get(reply.id);
    this.#waiters.delete(reply.id);
    if ('error' in reply) waiter?.reject(new Error(reply.error));
    else waiter?.resolve(reply.result as never);
  }

  #lose(hadStarted: boolean): void {
    if (this.#closed) return;
    this.close();
    this.#onLost(hadStarted);
  }
}
