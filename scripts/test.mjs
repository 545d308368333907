// npm test
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { command, Failure, isRoot, npm, ROOT } from './lib/command.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { ensureSystemPackages } from './lib/systemPackages.mjs';

/**
 * Starts a step that cannot keep the machine busy by itself, as it waits for downloads or works on one core.
 * @param {string} line a shell command
 * @returns {() => Promise<boolean>} waits for it, shows what it printed, and tells whether it worked
 */
function meanwhile(line) {
  // A file, since a pipe would fill up and stall the step while this process is busy with another.
  const folder = mkdtempSync(path.join(os.tmpdir(), 'pentacade-test-'));
  const log = path.join(folder, 'log');
  const output = openSync(log, 'w');
  const child = spawn(line, { cwd: ROOT, shell: true, stdio: ['ignore', output, output] });
  closeSync(output);
  const closed = once(child, 'close');
  return async () => {
    await closed;
    process.stderr.write(readFileSync(log));
    rmSync(folder, { recursive: true });
    return child.exitCode === 0;
  };
}

await command(async () => {
  // Anyone but root is only told what to install, and should hear that at once.
  if (!isRoot()) ensureSystemPackages('test');
  const finishSystem = meanwhile('node scripts/run.mjs setUpSystem');
  ensurePackages();
  const finishApp = meanwhile('node scripts/run.mjs setUpApp');
  const finishLint = meanwhile('npm run lint');

  const failed = ['types', 'test:unit'].find((script) => npm(`run ${script}`) !== 0);
  const [isLinted, ...setUps] = await Promise.all([finishLint(), finishSystem(), finishApp()]);
  if (failed !== undefined || !isLinted) throw new Failure(`\`npm run ${failed ?? 'lint'}\` failed.`);
  return setUps.every(Boolean) ? npm('run test:e2e') : 1;
});
