import assert from 'node:assert/strict';
import { runQuietly } from '../../lib/command.mjs';

/**
 * The fuses, by what they do: the installed app runs no code that its environment names.
 * @param {import('./InstalledApp.mjs').Player} player
 */
export function assertFuses(player) {
  // Left to itself, Node would fail for want of this file, or wait for a debugger.
  const env = { ...player.env, NODE_OPTIONS: '--require ./no-such-file.cjs' };
  assert.match(runQuietly('pentacade-cli', ['--help'], { ...player, env }), /Usage/);
  const paused = { ...player, timeout: 30_000, killSignal: /** @type {const} */ ('SIGKILL') };
  assert.match(runQuietly('pentacade', ['--inspect-brk=0', '--help'], paused), /Usage/);
  console.log('The app ignores NODE_OPTIONS and --inspect-brk.');
}
