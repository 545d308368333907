// npm test
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { command, Failure, isRoot, npm, ROOT } from './lib/command.mjs';
import { runE2e } from './lib/e2e.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { ensureSystemPackages } from './lib/systemPackages.mjs';

/**
 * On a new machine the e2e tests' set-up mostly waits for downloads, so it goes on beside the other checks.
 * @returns {() => Promise<number | null>} shows what it has printed, and waits for its exit code
 */
function setUpE2eMeanwhile() {
  const child = spawn(process.execPath, ['scripts/setUpE2e.mjs'], {
    cwd: ROOT,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(child, 'close');
  return async () => {
    child.stderr.pipe(process.stderr);
    await closed;
    return child.exitCode;
  };
}

await command(async () => {
  ensurePackages();
  // Anyone but root is only told what to install, and should hear that at once.
  if (!isRoot()) ensureSystemPackages('test');
  const finishSetUp = setUpE2eMeanwhile();
  const failed = ['lint', 'types', 'test:unit'].find((script) => npm(`run ${script}`) !== 0);
  const setUpCode = await finishSetUp();
  if (failed !== undefined) throw new Failure(`\`npm run ${failed}\` failed.`);
  return setUpCode === 0 ? runE2e([]) : 1;
});
