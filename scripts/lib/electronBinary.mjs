import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { Failure, messageOf, USER_FOLDER } from './command.mjs';
import { cachedCondaElectron, fetchCondaElectron } from './condaElectron.mjs';
import { downloadedElectron, downloadElectron, EXECUTABLE } from './officialElectron.mjs';

/**
 * Gives the path of a binary, or nothing when it does not apply, or throws to say why it failed.
 * @typedef {() => string | undefined | Promise<string | undefined>} Source
 */

/** @type {Source[]} */
const SOURCES = [downloadedElectron, cachedCondaElectron, downloadElectron, fetchCondaElectron];

/** @returns {Promise<string>} the path of an Electron binary */
export async function findElectron() {
  const chosenFolder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (chosenFolder) {
    const binary = path.resolve(USER_FOLDER, chosenFolder, EXECUTABLE);
    if (existsSync(binary)) return binary;
    throw new Failure(
      `ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${binary}. Correct it or unset it.`,
    );
  }

  const causes = [];
  for (const source of SOURCES) {
    try {
      const binary = await source();
      if (binary !== undefined) return binary;
    } catch (error) {
      causes.push(`  ${messageOf(error)}`);
    }
  }
  throw new Failure(
    [
      'Could not get Electron.',
      ...causes,
      'Do one of these, then try again:',
      '  Connect to the internet. Behind a proxy, set ELECTRON_GET_USE_PROXY=1 and HTTPS_PROXY.',
      "  Set ELECTRON_MIRROR to a mirror of Electron's releases.",
      '  Unpack a release of Electron and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
      '  On Linux x64, install micromamba, so that Electron can come from conda-forge.',
    ].join('\n'),
  );
}

/**
 * Asks the binary itself, so one that cannot start fails here, once and plainly.
 * @param {string} binary
 */
export function versionOf(binary) {
  const { status, stdout, stderr, error } = spawnSync(binary, ['-p', 'process.versions.electron'], {
    encoding: 'utf8',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  if (status !== 0) throw new Failure(`Electron (${binary}) cannot start:\n${error?.message ?? stderr}`);
  return stdout.trim();
}
