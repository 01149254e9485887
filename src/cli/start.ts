import { parseArgs } from 'node:util';
import { serve, type Site } from './serve.ts';

/** A browser keeps the library per address, so the address never changes by itself. */
const DEFAULT_PORT = 6174;

export function readPort(args: string[]): number {
  const { port = String(DEFAULT_PORT) } = parseArgs({ args, options: { port: { type: 'string' } } }).values;
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65535) {
    throw new Error(`--port takes a number from 1 to 65535, not "${port}".`);
  }
  return Number(port);
}

/** Serves the app in `root`, or rejects with a message for the person at the terminal. */
export async function start(root: string, args: string[]): Promise<Site> {
  const port = readPort(args);
  try {
    return await serve({ root, port });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    throw new Error(
      `Port ${port} is taken. If Marchpane is already running, open http://127.0.0.1:${port}/\n` +
        'Otherwise stop the program that holds the port, or choose another with --port N ' +
        '(npm start -- --port N).\nYour library belongs to the address, so another port has a library of its own.',
      { cause },
    );
  }
}
