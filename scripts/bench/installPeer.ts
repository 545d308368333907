import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { Failure, npm, ON_STDERR } from '../lib/command.mjs';

const CACHE = path.resolve(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'pentacade');

/**
 * Installs a package to compare against, once, outside the project's own dependencies.
 * @returns the path of its main file, to `import()` or to bundle
 */
export function installPeer(name: string, version: string): string {
  const folder = path.join(CACHE, 'peers', `${name}-${version}`);
  const manifest = path.join(folder, 'package.json');
  // npm writes this file last, so an install that was cut short is done again.
  if (!existsSync(path.join(folder, 'node_modules/.package-lock.json'))) {
    console.error(`Installing ${name} ${version} into ${folder}...`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(manifest, JSON.stringify({ private: true, dependencies: { [name]: version } }));
    const install = 'install --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error';
    if (npm(install, { ...ON_STDERR, cwd: folder }) !== 0) {
      throw new Failure(`${name} ${version} could not be installed. Mend what npm reports above.`);
    }
  }
  return createRequire(manifest).resolve(name);
}
