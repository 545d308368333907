import { test as base } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** The smallest screen that the tests promise to pass on. */
const XVFB_ARGS = '-displayfd 1 -screen 0 1024x768x24 -noreset -nolisten tcp'.split(' ');

/**
 * On Linux each worker has a private display, even on a desktop. Its windows then have a keyboard focus of their own,
 * and its key presses reach no other window.
 */
export const test = base.extend<object, { display: void }>({
  display: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (process.platform !== 'linux') return use();
      const server = spawn('Xvfb', XVFB_ARGS, { stdio: ['ignore', 'pipe', 'ignore'] });
      // It finds a free number itself, and prints that once it is ready.
      const [number] = await Promise.race([once(server.stdout, 'data'), once(server.stdout, 'end')]);
      if (number === undefined) throw new Error('Xvfb ended before it had opened a display.');
      process.env.DISPLAY = `:${String(number).trim()}`;
      await use();
      server.kill();
    },
    { scope: 'worker', auto: true },
  ],
});
