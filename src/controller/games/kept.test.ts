// One recorded run for each game and each released version of its rules. docs/replays.md says how to add one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { replayFromBytes } from '../../model/records/replayFile';
import { rulesVersionOf } from '../../model/records/saves';
import { ReplayPlayer } from '../../model/replay/ReplayPlayer';
import { verifyReplay } from '../../model/replay/verifyReplay';
import { loadGames } from '.';

const GAMES = await loadGames();

function keptRun(game: string, version: number) {
  const name = `kept/${game}-v${version}.pentacade`;
  return replayFromBytes(readFileSync(new URL(name, import.meta.url)), name);
}

/** The fields of each class that a snapshot holds. */
function fieldsIn(snapshot: unknown, found: Record<string, string[]> = {}) {
  if (typeof snapshot !== 'object' || snapshot === null) return found;
  const { $class, $id: _id, ...fields } = snapshot as Record<string, unknown>;
  if (typeof $class === 'string') found[$class] = Object.keys(fields).sort();
  for (const value of Object.values(fields)) fieldsIn(value, found);
  return found;
}

describe.each(GAMES.map(({ rules }) => [rules.id, rules] as const))('%s', (game, rules) => {
  const current = rulesVersionOf(rules);
  const worldsOf = (version: number) => {
    const player = new ReplayPlayer(rules, keptRun(game, version));
    return player.replay.chapters.map(({ tick }) => {
      player.seek(tick);
      return player.run;
    });
  };

  test('its rules are those of its kept run; if they were meant to change, add an upgrade and a new run', () => {
    expect(verifyReplay(rules, keptRun(game, current)).differences).toEqual([]);
  });

  describe.each(Array.from({ length: current }, (_, index) => index + 1))(
    'the run of version %i',
    (version) => {
      test('plays through to its true score', () => {
        const player = new ReplayPlayer(rules, keptRun(game, version));
        while (player.tick < player.endTick) player.step();
        expect(player.run.world.score).toBe(player.replay.result.score);
      });

      test('has snapshots that open with today’s fields and play on, as a save of that version must', () => {
        const todays = fieldsIn(worldsOf(current).map(({ world }) => world.snapshot()));
        for (const run of worldsOf(version)) {
          for (const [name, fields] of Object.entries(fieldsIn(run.world.snapshot()))) {
            expect(fields, name).toEqual(todays[name] ?? fields);
          }
          const pilot = rules.createAutopilot();
          for (let tick = 0; tick < 120 && !run.isOver; tick++) run.step(pilot.decide(run.world));
          expect(run.hash()).toMatch(/^[0-9a-f]{16}$/);
        }
      });
    },
  );
});
