// Where the packages go, and what they are called.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../lib/command.mjs';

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
