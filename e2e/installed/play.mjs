// Earning and finding a score in any game, through the installed commands alone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runQuietly } from '../../scripts/lib/command.mjs';
import { InstalledApp } from './InstalledApp.mjs';

/** @typedef {import('./InstalledApp.mjs').Player} Player */
/** @typedef {{ id: string, title: string }} Game */

const KEYS = ['Up', 'space', 'Left', 'space', 'Right', 'space', 'Up', 'space'];
const SECONDS_PER_KEY = 0.6;
/** Long enough to finish a level, in a game that takes back the points of a failed attempt. */
const REPLAY_TICKS = 5400;

/**
 * @param {Player} player
 * @returns {Game[]}
 */
export function listGames(player) {
  return JSON.parse(runQuietly('pentacade-cli', ['games'], player)).games;
}

/**
 * @param {InstalledApp} app
 * @returns {Promise<number>} the final score
 */
async function playAndEndRun(app) {
  await app.waitForScreen('game');
  for (const key of KEYS) app.hold(key, SECONDS_PER_KEY);
  app.hold('Escape');
  await app.press('End Run');
  await app.waitForScreen('game-over');
  return Number(await app.page.getByTestId('score').textContent());
}

/**
 * @param {Player} player
 * @param {Game} game
 */
export function playNewRun(player, { id }) {
  return InstalledApp.open(player, ['--game', id, '--seed', '1'], playAndEndRun);
}

/**
 * The autopilot earns some points first. The replay is written and opened by a relative path.
 * @param {Player} player
 * @param {Game} game
 */
export function playOnFromReplay(player, { id }) {
  const file = `${id}.pentacade`;
  runQuietly('pentacade-cli', ['simulate', id, '--ticks', String(REPLAY_TICKS), '--record', file], player);
  return InstalledApp.open(player, [file], async (app) => {
    const position = app.page.getByRole('slider', { name: 'Position' });
    // There is nothing to take over at the very end.
    await position.fill(String(Number(await position.getAttribute('max')) - 2));
    await app.press('Take Over');
    await app.press('Resume');
    return playAndEndRun(app);
  });
}

/**
 * @param {Player} player
 * @param {Game} game
 * @returns {number[]} what the user's data folder holds
 */
export function storedScores(player, { id }) {
  assert(player.env.HOME);
  const file = path.join(player.env.HOME, '.config/Pentacade/scores.json');
  /** @type {{ game: string, entries: { score: number }[] }[]} */
  const tables = JSON.parse(readFileSync(file, 'utf8')).data.tables;
  return tables.filter(({ game }) => game === id).flatMap(({ entries }) => entries.map(({ score }) => score));
}
