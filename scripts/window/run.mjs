// Runs a TypeScript script that needs Electron and a display: node scripts/window/run.mjs SCRIPT [ARGS…]
import { command, run } from '../lib/command.mjs';
import { findElectron } from '../lib/electronBinary.mjs';
import { electronEnvironment } from '../lib/launch.mjs';
import { ensurePackages } from '../lib/packages.mjs';
import { ensureSystemPackages } from '../lib/systemPackages.mjs';

await command(async () => {
  ensurePackages();
  ensureSystemPackages('test');
  const script = ['--import', 'tsx', '--import', './scripts/lib/defineLayout.mjs', ...process.argv.slice(2)];
  const env = { ...electronEnvironment(), PENTACADE_ELECTRON: await findElectron() };
  if (process.platform !== 'linux') return run(process.execPath, script, { env });

  // A private display even on a desktop, so that no other window can cover or slow the script's.
  return run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24 -noreset', process.execPath, ...script], {
    env: { ...env, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' },
  });
});
