import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { runQuietly } from '../../scripts/lib/command.mjs';

/** @typedef {{ cwd: string, env: NodeJS.ProcessEnv, uid?: number, gid?: number }} Player who types the commands, and where */

/** The `pentacade` command on a player's PATH. Its keys come from the X server, as a keyboard's do. */
export class InstalledApp {
  /**
   * @param {import('@playwright/test').Browser} browser
   * @param {import('@playwright/test').Page} page
   */
  constructor(browser, page) {
    this.browser = browser;
    this.page = page;
  }

  /**
   * Opens the app, uses it, and closes its window.
   * @template Result
   * @param {Player} player
   * @param {string[]} args
   * @param {(app: InstalledApp) => Promise<Result>} use
   */
  static async open(player, args, use) {
    const child = spawn('pentacade', ['--remote-debugging-port=0', ...args], player);
    const ended = once(child, 'exit');
    try {
      const browser = await chromium.connectOverCDP(await debuggingAddress(child));
      const [context] = browser.contexts();
      assert(context);
      const page = context.pages()[0] ?? (await context.waitForEvent('page'));
      await page.locator('body[data-screen]').waitFor({ state: 'attached' });
      runQuietly('xdotool', [
        'search',
        '--sync',
        '--onlyvisible',
        '--name',
        '^Pentacade$',
        'windowfocus',
        '--sync',
      ]);
      return await use(new InstalledApp(browser, page));
    } finally {
      child.kill();
      await ended;
    }
  }

  /** @param {string} name */
  async waitForScreen(name) {
    await this.page.locator(`body[data-screen="${name}"]`).waitFor({ state: 'attached' });
  }

  /** @param {string} name */
  async press(name) {
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  /**
   * @param {string} key by its X11 name
   * @param {number} seconds
   */
  hold(key, seconds = 0.05) {
    runQuietly('xdotool', ['keydown', key, 'sleep', String(seconds), 'keyup', key]);
  }

  /** A sandboxed page has a filter on its system calls, and sees only its own processes. */
  async assertSandboxed() {
    const session = await this.browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const renderer = processInfo.find(({ type }) => type === 'renderer');
    const status = readFileSync(`/proc/${renderer?.id}/status`, 'utf8');
    assert.match(status, /^Seccomp:\s+2$/m, 'The page is not sandboxed.');
    assert.match(status, /^NSpid:(\s+\d+){2,}$/m, 'The page is not sandboxed.');
  }
}

/**
 * @param {import('node:child_process').ChildProcessWithoutNullStreams} child
 * @returns {Promise<string>}
 */
function debuggingAddress(child) {
  return new Promise((resolve, reject) => {
    let printed = '';
    child.stderr.on('data', (chunk) => {
      printed += chunk;
      const address = /DevTools listening on (\S+)\s/.exec(printed)?.[1];
      if (address !== undefined) resolve(address);
    });
    child.on('close', () => reject(new Error(`pentacade ended early:\n${printed}`)));
  });
}
