// What goes into the packages, where they go, and what they are called.
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { ALL_BUNDLES, build } from '../lib/bundles.mjs';
import { ROOT } from '../lib/command.mjs';
import { ensurePackages } from '../lib/packages.mjs';
import { writeLicences } from './licences.mjs';

export const RELEASE = path.join(ROOT, 'release');

/** @type {{ version: string, description: string, author: string }} */
export const MANIFEST = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));

export const LINUX_NAME = `pentacade-${MANIFEST.version}-linux-${process.arch}`;
export const DEB = path.join(RELEASE, `${LINUX_NAME}.deb`);

/**
 * @param {string} location a file or a folder
 * @returns {number}
 */
export function bytesIn(location) {
  const stats = statSync(location);
  if (!stats.isDirectory()) return stats.size;
  return readdirSync(location).reduce((sum, name) => sum + bytesIn(path.join(location, name)), 0);
}

/** Leaves in dist/ what is shipped, and nothing from an earlier build. */
export async function buildForRelease() {
  ensurePackages();
  rmSync(path.join(ROOT, 'dist'), { recursive: true, force: true });
  build(ALL_BUNDLES);
  await writeLicences(path.join(ROOT, 'dist/LICENSES.bundled.txt'));
}
