import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { ROOT } from './run.js';

// Elsewhere a shell could start the program before its priority is lowered.
const OPTIONS = { cwd: ROOT, shell: process.platform === 'win32' };

const passes = async (child) => (await once(child, 'close'))[0] === 0;

/** Runs a program and shows its output as it comes. Resolves to whether it succeeded. */
export const step = ([program, ...args], env = {}) =>
  passes(spawn(program, args, { ...OPTIONS, stdio: 'inherit', env: { ...process.env, ...env } }));

/** Runs a program in the time that other steps leave idle, and holds its output back. */
export async function stepAside([program, ...args]) {
  const child = spawn(program, args, { ...OPTIONS, stdio: ['ignore', 'pipe', 'pipe'] });
  setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => chunks.push(chunk));
  return { passed: await passes(child), output: Buffer.concat(chunks) };
}
