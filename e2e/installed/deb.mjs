// npm run check:deb: installs the .deb, plays it offline as an ordinary user, reinstalls it, and looks for the scores.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { command, Failure, isRoot, outputOf, runQuietly } from '../../scripts/lib/command.mjs';
import { DEB } from '../../scripts/package/release.mjs';
import { InstalledApp } from './InstalledApp.mjs';
import { onPrivateDisplay } from './onPrivateDisplay.mjs';
import { listGames, playNewRun, playOnFromReplay, storedScores } from './play.mjs';

/** @typedef {import('./InstalledApp.mjs').Player} Player */

const USER = `pentacade-check-${process.pid}`;

/** @param {string[]} args */
function apt(...args) {
  runQuietly('apt-get', ['-y', '--no-install-recommends', ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/**
 * @param {string} home
 * @returns {Player}
 */
function playerAt(home) {
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(runQuietly('id', [flag, USER])));
  const { DISPLAY, XAUTHORITY = '' } = process.env;
  fs.copyFileSync(XAUTHORITY, path.join(home, '.Xauthority'));
  runQuietly('chown', ['-R', `${USER}:`, home]);
  return { uid, gid, cwd: home, env: { DISPLAY, HOME: home, TMPDIR: home, PATH: '/usr/bin:/bin' } };
}

/** @param {Player} player */
async function playAndReinstall(player) {
  /** @type {{ game: import('./play.mjs').Game, score: number, assisted: boolean }[]} */
  const earned = [];
  for (const game of listGames(player)) {
    // A few keys earn nothing in some games, and a score of 0 is not stored.
    const ownScore = await playNewRun(player, game);
    const score = ownScore || (await playOnFromReplay(player, game));
    assert.deepEqual(storedScores(player, game), [score], `${game.title} did not store its score.`);
    console.log(`${game.title}: stored ${score}${ownScore ? '' : ', playing on from a replay'}.`);
    earned.push({ game, score, assisted: ownScore === 0 });
  }

  apt('purge', 'pentacade');
  apt('install', DEB);
  await InstalledApp.open(player, [], async (app) => {
    await app.assertSandboxed();
    for (const { game, score, assisted } of earned) {
      await app.page.getByRole('radio', { name: game.title }).check();
      await app.press('High Scores');
      if (assisted) await app.press('Assisted');
      await app.waitForScreen('high-scores');
      // A game may dress its score, as Night Taxi does with a dollar sign.
      const cells = await app.page.getByRole('cell').allTextContents();
      const numbers = cells.map((text) => Number(text.replace(/[^\d.]/g, '')));
      assert(numbers.includes(score), `${game.title} does not show ${score}, but: ${cells.join(', ')}`);
      app.hold('Escape');
      await app.waitForScreen('main-menu');
    }
  });
  console.log(`Purged and installed again: the app is sandboxed, and shows all ${earned.length} scores.`);
}

async function checkOffline() {
  // Loopback is all there is here, and carries the connection to the page.
  runQuietly('ip', ['link', 'set', 'lo', 'up']);
  assert.deepEqual(Object.keys(os.networkInterfaces()), ['lo']);
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'pentacade-check-'));
  runQuietly('useradd', ['--user-group', '--no-create-home', '--home-dir', home, USER]);
  try {
    const player = playerAt(home);
    assertFuses(player);
    await playAndReinstall(player);
  } finally {
    // Forced, because Chromium's helpers can outlive the app by a moment.
    runQuietly('userdel', ['--force', USER]);
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/**
 * The fuses, by what they do: the installed app runs no code that its environment names.
 * @param {import('./InstalledApp.mjs').Player} player
 */
function assertFuses(player) {
  // Left to itself, Node would fail for want of this file, or wait for a debugger.
  const env = { ...player.env, NODE_OPTIONS: '--require ./no-such-file.cjs' };
  assert.match(runQuietly('pentacade-cli', ['--help'], { ...player, env }), /Usage/);
  const paused = { ...player, timeout: 30_000, killSignal: /** @type {const} */ ('SIGKILL') };
  assert.match(runQuietly('pentacade', ['--inspect-brk=0', '--help'], paused), /Usage/);
  console.log('The app ignores NODE_OPTIONS and --inspect-brk.');
}

await command(() =>
  onPrivateDisplay(checkOffline, (runAgain) => {
    if (!isRoot()) throw new Failure('This check installs a package and adds a user, so run it as root.');
    if (!fs.existsSync(DEB)) throw new Failure(`There is no ${DEB}. Run \`npm run package\` first.`);
    if (outputOf('dpkg', ['--status', 'pentacade'])) {
      throw new Failure('Pentacade is installed, and this check would remove it. Remove it yourself first.');
    }
    // While there is still a network, from which apt may need libraries.
    apt('install', DEB);
    try {
      return runAgain('unshare', '--net');
    } finally {
      apt('purge', 'pentacade');
    }
  }),
);
