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
  const env = { ...electronEnvironment(), PENTACADE_ELECTRON: binary };
  if (process.platform !== 'linux') return run(process.execPath, playwright, { env });

  // A private display even on a desktop, so that the tests' real key presses reach no other window.
  return run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24 -noreset', process.execPath, ...playwright], {
    env: { ...env, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' },
  });
}
