// npm test
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { command, Failure, isRoot, npm, ROOT } from './lib/command.mjs';
import { runE2e } from './lib/e2e.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { ensureSystemPackages } from './lib/systemPackages.mjs';

/**
 * On a new machine the set-up mostly waits for downloads, so it goes on beside the other steps.
 * @param {'system' | 'app'} part
 * @returns {() => Promise<boolean>} shows what it has printed, and waits to tell whether it worked
 */
function setUpMeanwhile(part) {
  const child = spawn(process.execPath, ['scripts/setUp.mjs', part], {
    cwd: ROOT,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(child, 'close');
  return async () => {
    child.stderr.pipe(process.stderr);
    await closed;
    return child.exitCode === 0;
  };
}

await command(async () => {
  // Anyone but root is only told what to install, and should hear that at once.
  if (!isRoot()) ensureSystemPackages('test');
  const finishSystem = setUpMeanwhile('system');
  ensurePackages();
  const finishApp = setUpMeanwhile('app');

  const failed = ['lint', 'types', 'test:unit'].find((script) => npm(`run ${script}`) !== 0);
  const isSetUp = (await Promise.all([finishSystem(), finishApp()])).every(Boolean);
  if (failed !== undefined) throw new Failure(`\`npm run ${failed}\` failed.`);
  return isSetUp ? runE2e([]) : 1;
});
