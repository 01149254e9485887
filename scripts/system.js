import { existsSync } from 'node:fs';
import path from 'node:path';

export function onPath(command) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, command)).find(existsSync);
}

export const canInstallDebian = () => process.getuid?.() === 0 && Boolean(onPath('apt-get'));

export const debianInstall = (name) =>
  `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name}`;
