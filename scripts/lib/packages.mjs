import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Failure, npm, ON_STDERR, ROOT } from './command.mjs';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages by their folder */

/**
 * @param {Packages} locked
 * @param {Packages} installed
 */
export function satisfies(locked, installed) {
  return Object.entries(locked).every(
    ([folder, { version, optional }]) =>
      // The lockfile also lists the project itself, and optional binaries for other systems.
      folder === '' || (optional && !(folder in installed)) || installed[folder]?.version === version,
  );
}

/**
 * @param {string} lockfile
 * @returns {Packages}
 */
function packagesIn(lockfile) {
  const file = path.join(ROOT, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** Installs the npm packages, unless those of the lockfile are there already. */
export function ensurePackages() {
  if (satisfies(packagesIn('package-lock.json'), packagesIn('node_modules/.package-lock.json'))) return;
  console.error('Installing packages...');
  if (npm('ci --include=dev --no-audit --no-fund --loglevel=error', ON_STDERR) !== 0) {
    throw new Failure('The packages could not be installed. Mend what npm reports above, then try again.');
  }
}
