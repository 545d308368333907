// What Electron and the e2e tests need of a Linux system, by the names of Debian's packages.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { Failure, isRoot, ON_STDERR, outputOf, run } from './command.mjs';

export const LIBRARIES = {
  'libgtk-3-0': 'libgtk-3.so.0',
  libnss3: 'libnss3.so',
  libasound2: 'libasound.so.2',
  libgbm1: 'libgbm.so.1',
};

const TEST_PROGRAMS = { xvfb: 'xvfb-run', xauth: 'xauth', openbox: 'openbox', xdotool: 'xdotool' };

/** @param {string} program */
export function isOnPath(program) {
  return (process.env.PATH ?? '').split(path.delimiter).some((bin) => existsSync(path.join(bin, program)));
}

function missingLibraries() {
  const known = outputOf('/sbin/ldconfig', ['-p']);
  // A system with no such list finds its libraries some other way.
  if (known === undefined) return [];
  return Object.entries(LIBRARIES).flatMap(([name, file]) => (known.includes(file) ? [] : name));
}

function missingTestTools() {
  const programs = Object.entries(TEST_PROGRAMS).flatMap(([name, file]) => (isOnPath(file) ? [] : name));
  const hasEmoji = outputOf('fc-list', ['Noto Color Emoji']);
  return hasEmoji ? programs : [...programs, 'fonts-noto-color-emoji'];
}

/**
 * Debian 13 and Ubuntu 24.04 renamed some libraries.
 * @param {string} name
 */
function currentName(name) {
  return name in LIBRARIES && outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name;
}

/** @param {string[]} missing */
function install(missing) {
  if (missing.length === 0) return;
  if (!isOnPath('apt-get')) {
    throw new Failure(`Install your system's equivalents of these Debian packages: ${missing.join(' ')}`);
  }
  if (!isRoot()) {
    const names = missing.map(currentName).join(' ');
    throw new Failure(
      `Some system packages are missing. Run this, then try again:\n  sudo apt-get install ${names}`,
    );
  }

  console.error(`Installing system packages: ${missing.join(' ')}`);
  const options = { ...ON_STDERR, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // One unreachable source fails the update, yet the others may have all that is needed.
  run('apt-get', ['update', '-qq'], options);
  const args = ['install', '-y', '-qq', '--no-install-recommends', ...missing.map(currentName)];
  if (run('apt-get', args, options) !== 0) throw new Failure(`apt could not install ${missing.join(' ')}.`);
}

/** @param {'play' | 'test'} purpose */
export function ensureSystemPackages(purpose) {
  if (process.platform !== 'linux') return;
  install([...missingLibraries(), ...(purpose === 'test' ? missingTestTools() : [])]);
}
