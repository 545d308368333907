import { Failure, run } from '../../scripts/lib/command.mjs';
import { ensureSystemPackages } from '../../scripts/lib/systemPackages.mjs';

const INSIDE = '--on-private-display';

/**
 * Runs this script again under Xvfb, so that its real key presses reach no other window.
 * @param {() => Promise<void>} check what to do there
 * @param {(runAgain: (...wrapper: string[]) => number) => number} around what to do before and after
 */
export function onPrivateDisplay(check, around = (runAgain) => runAgain()) {
  if (process.argv.includes(INSIDE)) return check();
  if (process.platform !== 'linux') throw new Failure('This check runs only on Linux.');
  ensureSystemPackages('test');
  const again = ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24 -noreset', ...process.argv, INSIDE];
  return around((...wrapper) =>
    run('env', ['-u', 'WAYLAND_DISPLAY', 'XDG_SESSION_TYPE=x11', ...wrapper, ...again]),
  );
}
