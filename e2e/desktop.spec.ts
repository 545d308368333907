import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { electronBinary, ROOT, type App } from './support/App';
import { expect, test } from './support/test';

/** For a launch that ends by itself. */
function runToEnd(args: string[], cwd?: string, env = process.env) {
  return spawnSync(electronBinary(), ['--no-sandbox', ROOT, ...args], {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 60_000,
  });
}

/** Unlike Playwright's keys, these pass through the main process, where shortcuts are handled. */
function pressInWindow(app: App, keyCode: string, modifiers: ('control' | 'alt')[] = []) {
  return app.electron.evaluate(
    ({ BrowserWindow }, key) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      webContents.sendInputEvent({ type: 'keyDown', ...key });
      webContents.sendInputEvent({ type: 'keyUp', ...key });
    },
    { keyCode, modifiers },
  );
}

test('a bad flag is named, with the choices and no stack trace', () => {
  const typo = runToEnd(['--gmae', 'galaga']);
  expect(typo.status).toBe(1);
  expect(typo.stderr).toMatch(/no option --gmae.*--game/);
  expect(typo.stderr).not.toMatch(/^\s+at /m);
  expect(runToEnd(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Star Swarm: arcade'),
  });
});

test('the window is locked down', async ({ launch }) => {
  const app = await launch('--game', 'galaga');
  const { page, electron } = app;

  await test.step("a browser's shortcuts do nothing", async () => {
    await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
    const width = await page.evaluate(() => innerWidth);
    for (const key of ['W', 'R', '-']) await pressInWindow(app, key, ['control']);
    await pressInWindow(app, 'Escape');
    await expect(app.button('Resume')).toBeVisible();
    expect(await page.evaluate(() => ['isFirstLoad' in window, innerWidth])).toEqual([true, width]);
  });

  await test.step('the page has no Node, no permissions, and cannot store nonsense', async () => {
    expect(await page.evaluate(() => ['require', 'process'].filter((name) => name in window))).toEqual([]);
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    await expect(
      page.evaluate('desktop.storeScores({ before: { tables: [] }, after: { tables: 1 } })'),
    ).rejects.toThrow('tables');
    await expect(page.evaluate('desktop.storeSave("../scores", null)')).rejects.toThrow(
      'There is no profile',
    );
  });

  await test.step('the page has an origin of its own, and reaches no file outside its folder', async () => {
    expect(await page.evaluate(() => [origin, isSecureContext])).toEqual(['pentacade://app', true]);
    const statusOf = (url: string) =>
      electron.evaluate(async ({ net }, url) => (await net.fetch(url)).status, url);
    expect(await statusOf('pentacade://app/index.html')).toBe(200);
    await expect(statusOf('pentacade://app/..%2Felectron/main.cjs')).rejects.toThrow('NOT_FOUND');
    const icon = pathToFileURL(`${ROOT}/assets/icons/256x256.png`).href;
    const shown = page.evaluate((src) => Object.assign(new Image(), { src }).decode(), icon);
    await expect(shown).rejects.toThrow('cannot be decoded');
  });

  await test.step('nothing reaches the network', async () => {
    let connections = 0;
    const server = createServer((_, response) => response.end()).on('connection', () => connections++);
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const home = page.url();

    await expect(page.evaluate((url) => fetch(url), url)).rejects.toThrow('Failed to fetch');
    expect(await page.evaluate((url) => window.open(url), url)).toBeNull();
    await page.evaluate((url) => location.assign(url), url);
    // The session refuses too, should the page's own policy ever be loosened.
    await expect(electron.evaluate(({ net }, url) => net.fetch(url), url)).rejects.toThrow('BLOCKED');
    expect([await page.evaluate(() => location.href), connections]).toEqual([home, 0]);
    server.close();
  });
});

test('a file from a second launch or a drop reaches the first window', async ({ data, launch }) => {
  const app = await launch();
  await app.page.evaluate(`desktop.subscribe(async ({ offer }) => {
    if (offer) window.opened = new TextDecoder().decode(await desktop.readFile(offer.files[0].id));
  })`);

  // The lock must not depend on where temporary files go.
  const elsewhere = { ...process.env, TMPDIR: data.path };
  expect(runToEnd(['--data-dir', '.', 'lost.txt'], data.path, elsewhere).status).toBe(0);
  await expect(app.alert).toContainText('lost.txt could not be opened: there is no such file');

  data.write('levels/first.txt', 'handed over');
  expect(runToEnd(['--data-dir', '..', 'first.txt'], data.pathOf('levels')).status).toBe(0);
  await expect.poll(() => app.page.evaluate('window.opened')).toBe('handed over');

  await app.drop(data.write('levels/second.txt', 'dropped'));
  await expect.poll(() => app.page.evaluate('window.opened')).toBe('dropped');
});

test('a crashed page comes back at the menu, with Continue', async ({ data, launch }) => {
  const app = await launch('--game', 'galaga');
  await app.keyboard.press('Escape');
  await app.press('Save and Quit');
  await expect.poll(() => data.saveOf('galaga')).toBeDefined();

  await app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()));
  });
  // Playwright does not follow a page through a crash, so the main process looks instead.
  const look = (script: string) =>
    app.electron.evaluate(
      ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript(script),
      script,
    );
  await expect
    .poll(() => look('document.querySelector("[role=alert]")?.textContent'))
    .toMatch(/stopped unexpectedly/);
  expect(await look('document.body.dataset.screen')).toBe('main-menu');
  expect(
    await look('[...document.querySelectorAll("button")].map((b) => b.ariaLabel ?? b.textContent)'),
  ).toContain('Continue');
});

test('SIGTERM to all its processes at once, as at log-out, ends it cleanly with the run saved', async ({
  data,
  launch,
}) => {
  test.skip(process.platform === 'win32', 'Windows has no signals.');
  const app = await launch('--seed', '7');
  await app.stopClock();
  await app.press('Play');
  await app.run(2.5);
  // Requests are answered in order, so by this answer the earlier ones have arrived.
  await app.page.evaluate('desktop.readRecords()');
  const child = app.electron.process();
  const ended = once(child, 'exit');
  // Playwright starts the app as the leader of a process group.
  process.kill(-child.pid!, 'SIGTERM');
  expect(await ended).toEqual([0, null]);
  expect(data.saveOf('galaga')).toMatchObject({ seed: 7, ticks: 120 });
});
