import path from 'node:path';
import { Failure, messageOf, ROOT, runQuietly } from '../lib/command.mjs';
import { versionOf } from '../lib/electronBinary.mjs';
import { downloadedElectron, EXECUTABLE } from '../lib/officialElectron.mjs';
import { makeDeb, makeTarball } from './linuxArchives.mjs';
import { RELEASE } from './release.mjs';

/**
 * @typedef {object} Target
 * @property {string} name
 * @property {NodeJS.Platform} platform the system that builds it
 * @property {(binary: string) => void} build
 * @property {string} [needs] a tool that may be out of reach, in which case the other targets are still built
 */

const LINUX_APP = path.join(
  RELEASE,
  process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
);

/** @type {Target[]} */
export const TARGETS = [
  { name: 'unpacked app', platform: 'linux', build: (binary) => electronBuilder(binary, ['--linux', 'dir']) },
  { name: 'tar.gz', platform: 'linux', build: () => makeTarball(LINUX_APP) },
  { name: '.deb', platform: 'linux', build: () => makeDeb(LINUX_APP), needs: 'dpkg' },
  {
    name: 'AppImage',
    platform: 'linux',
    build: (binary) => electronBuilder(binary, ['--linux', 'AppImage', '--prepackaged', LINUX_APP]),
    needs: 'tools that electron-builder downloads',
  },
  {
    name: 'NSIS installer',
    platform: 'win32',
    build: (binary) => electronBuilder(binary, ['--win', 'nsis']),
  },
  { name: 'dmg', platform: 'darwin', build: (binary) => electronBuilder(binary, ['--mac', 'dmg']) },
];

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const SYSTEMS = { linux: 'Linux', win32: 'Windows', darwin: 'macOS' };

/**
 * @param {Target[]} targets
 * @param {string} binary the Electron to build on
 * @param {NodeJS.Platform} system
 * @returns {string[]} each target that was not built, with the reason
 */
export function buildTargets(targets, binary, system = process.platform) {
  return targets.flatMap(({ name, platform, build, needs }) => {
    if (platform !== system) return `${name}: it is built on ${SYSTEMS[platform]}.`;
    console.error(`Building the ${name}...`);
    try {
      build(binary);
      return [];
    } catch (error) {
      if (needs === undefined || !(error instanceof Failure)) throw error;
      return `${name}: it needs ${needs} (${error.message}).`;
    }
  });
}

const ELECTRON_BUILDER = path.join(ROOT, 'node_modules/electron-builder/cli.js');

/**
 * electron-builder finds the official Electron by itself, and must be told of any other.
 * @param {string} binary
 */
function runtimeFlags(binary) {
  if (binary === downloadedElectron()) return [];
  return [
    `-c.electronDist=${binary.slice(0, -EXECUTABLE.length - 1)}`,
    `-c.electronVersion=${versionOf(binary)}`,
  ];
}

/**
 * @param {string} binary the Electron to build on
 * @param {string[]} args
 */
function electronBuilder(binary, args) {
  try {
    runQuietly(process.execPath, [ELECTRON_BUILDER, ...args, ...runtimeFlags(binary), '--publish', 'never']);
  } catch (error) {
    // It marks the cause among its progress lines and stack traces.
    const log = messageOf(error);
    throw new Failure(/⨯ (.*)/.exec(log)?.[1] ?? log);
  }
}
