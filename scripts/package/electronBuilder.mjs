import path from 'node:path';
import { Failure, messageOf, ROOT, runQuietly } from '../lib/command.mjs';
import { versionOf } from '../lib/electronBinary.mjs';
import { downloadedElectron, EXECUTABLE } from '../lib/officialElectron.mjs';

const PROGRAM = path.join(ROOT, 'node_modules/electron-builder/cli.js');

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
export function electronBuilder(binary, args) {
  try {
    runQuietly(process.execPath, [PROGRAM, ...args, ...runtimeFlags(binary), '--publish', 'never']);
  } catch (error) {
    // It marks the cause among its progress lines and stack traces.
    const log = messageOf(error);
    throw new Failure(/⨯ (.*)/.exec(log)?.[1] ?? log);
  }
}
