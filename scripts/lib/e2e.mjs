import { ALL_BUNDLES, build } from './bundles.mjs';
import { run } from './command.mjs';
import { findElectron, versionOf } from './electronBinary.mjs';
import { electronEnvironment } from './launch.mjs';

/**
 * Builds the app and runs the Playwright tests against it.
 * @param {string[]} args for Playwright
 * @returns {Promise<number>} the exit code
 */
export async function runE2e(args) {
  build(ALL_BUNDLES);
  const binary = await findElectron();
  console.error(`Testing in Electron ${versionOf(binary)}.`);
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...args];
  const onX11 = process.platform === 'linux' ? { WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' } : {};
  const env = { ...electronEnvironment(), ...onX11, PENTACADE_ELECTRON: binary };
  return run(process.execPath, playwright, { env });
}
