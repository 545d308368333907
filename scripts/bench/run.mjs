// npm run bench -- [--json] [WORD…]
import { command, run } from '../lib/command.mjs';
import { findElectron } from '../lib/electronBinary.mjs';
import { electronEnvironment } from '../lib/launch.mjs';
import { ensurePackages } from '../lib/packages.mjs';
import { ensureSystemPackages } from '../lib/systemPackages.mjs';

await command(async () => {
  ensurePackages();
  ensureSystemPackages('test');
  const main = ['--import', 'tsx', 'scripts/bench/main.ts', ...process.argv.slice(2)];
  const env = { ...electronEnvironment(), PENTACADE_ELECTRON: await findElectron() };
  if (process.platform !== 'linux') return run(process.execPath, main, { env });

  // A private display even on a desktop, so that no other window can cover or slow the measured one.
  return run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24 -noreset', process.execPath, ...main], {
    env: { ...env, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' },
  });
});
