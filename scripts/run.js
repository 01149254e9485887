import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a shell command in the project's root, showing its output. Returns whether it succeeded. */
export function run(command, env = {}) {
  const options = { cwd: ROOT, shell: true, stdio: 'inherit', env: { ...process.env, ...env } };
  const { status, signal } = spawnSync(command, options);
  if (signal === 'SIGINT') process.exit(130);
  return status === 0;
}

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
