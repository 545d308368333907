// npm run check:npm: installs the tarball, and the last commit by its git URL, and plays each from another folder.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { command, ROOT, runQuietly } from '../../scripts/lib/command.mjs';
import { MANIFEST } from '../../scripts/package/release.mjs';
import { onPrivateDisplay } from './onPrivateDisplay.mjs';
import { listGames, playOnFromReplay, storedScores } from './play.mjs';

/**
 * @param {string} home an empty folder, which also takes the installation
 * @param {string[]} source for `npm install -g`
 */
async function installAndPlay(home, source) {
  const prefix = path.join(home, 'npm prefix');
  const cwd = path.join(home, 'my games');
  fs.mkdirSync(cwd, { recursive: true });
  const PATH = [path.join(prefix, 'bin'), process.env.PATH].join(path.delimiter);
  const player = { cwd, env: { ...process.env, PATH, HOME: home, TMPDIR: home, XDG_CONFIG_HOME: undefined } };

  runQuietly('npm', ['install', '--global', '--prefix', prefix, ...source], player);
  assert(fs.existsSync(path.join(prefix, 'bin/pentacade')), 'npm left no working command.');
  assert.equal(runQuietly('pentacade', ['--version'], player), MANIFEST.version);
  const [game] = listGames(player);
  assert(game);
  const score = await playOnFromReplay(player, game);
  assert.deepEqual(storedScores(player, game), [score]);
  console.log(`From ${path.basename(home)}: ${game.title} stored ${score} in the user's data folder.`);
}

async function checkBothSources() {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'pentacade-'));
  try {
    runQuietly('npm', ['pack', '--pack-destination', scratch]);
    await installAndPlay(path.join(scratch, 'tarball'), [
      path.join(scratch, `pentacade-${MANIFEST.version}.tgz`),
    ]);
    const url = `git+${pathToFileURL(ROOT).href}#${runQuietly('git', ['rev-parse', 'HEAD'])}`;
    await installAndPlay(path.join(scratch, 'git'), ['--install-links', '--allow-git=root', url]);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

await command(() => onPrivateDisplay(checkBothSources));
