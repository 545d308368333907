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
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

/** Installs the npm packages, unless those of the lockfile are there already. */
export function ensurePackages() {
  const locked = packagesIn(path.join(ROOT, 'package-lock.json'));
  if (satisfies(locked, packagesIn(path.join(ROOT, 'node_modules/.package-lock.json')))) return;
  console.error('Installing packages...');
  // During `npm install -g` or `npm pack --dry-run`, these would be taken to apply to this install too.
  const inherited = /^npm_config_(global|prefix|location|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  if (npm('ci --include=dev --no-audit --no-fund --loglevel=error', { ...ON_STDERR, env }) !== 0) {
    throw new Failure('The packages could not be installed. Mend what npm reports above, then try again.');
  }
}
