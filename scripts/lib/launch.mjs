import { spawn } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import path from 'node:path';
import { Failure, isRoot, ROOT, USER_FOLDER } from './command.mjs';

const TEXT_ONLY_FLAGS = ['--help', '-h', '--version', '-v'];

/**
 * @param {string[]} args the app's
 * @param {NodeJS.ProcessEnv} env
 * @param {NodeJS.Platform} platform
 */
export function requireDisplay(args, env = process.env, platform = process.platform) {
  if (platform !== 'linux' || env.DISPLAY || env.WAYLAND_DISPLAY) return;
  if (args.some((arg) => TEXT_ONLY_FLAGS.includes(arg))) return;
  throw new Failure(
    'There is no display to open the game on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n' +
      'Run this from a desktop. `npm test` and `npm run -s cli` need no display.',
  );
}

/**
 * @param {string} stderr of an Electron that failed
 * @param {string} binary
 * @returns {string | undefined} the fix, if the cause is a known one
 */
export function adviceFor(stderr, binary) {
  if (/SUID sandbox helper|No usable sandbox/.test(stderr)) {
    const helper = `'${path.join(path.dirname(binary), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
    return (
      "This system (like Ubuntu 24.04) lets Electron's sandbox start only through a helper owned by root.\n" +
      `Run this once, then try again:\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}`
    );
  }
  if (/Missing X server|Failed to connect to Wayland/.test(stderr)) {
    return 'The display named by DISPLAY or WAYLAND_DISPLAY does not answer. Run this from a desktop.';
  }
  return undefined;
}

/** The terminals of some editors set ELECTRON_RUN_AS_NODE, which would turn the app into a plain Node. */
export function electronEnvironment() {
  return { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
}

/** Chromium refuses to start its sandbox as root. Everyone else keeps it. */
function sandboxFlags() {
  return isRoot() ? ['--no-sandbox'] : [];
}

/**
 * Runs the built app until it quits.
 * @param {string} binary
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [extraEnv]
 * @returns {Promise<number>} its exit code
 */
export async function launch(binary, args, extraEnv) {
  const electron = spawn(binary, [...sandboxFlags(), ROOT, ...args], {
    cwd: USER_FOLDER,
    env: { ...electronEnvironment(), ...extraEnv },
    stdio: ['inherit', 'inherit', 'pipe'],
  });
  /** @type {string | undefined} */
  let advice;
  electron.stderr.on('data', (chunk) => {
    process.stderr.write(chunk);
    advice ??= adviceFor(String(chunk), binary);
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
    process.on(signal, () => electron.kill(signal));
  }

  await once(electron, 'close').catch((error) => {
    throw new Failure(`Electron could not start: ${error.message}`);
  });
  const { exitCode, signalCode } = electron;
  if (exitCode !== 0 && advice !== undefined) console.error(`\n${advice}`);
  return signalCode === null ? (exitCode ?? 1) : 128 + os.constants.signals[signalCode];
}
