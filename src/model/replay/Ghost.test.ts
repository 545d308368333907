import { expect, test } from 'vitest';
import { Run } from '../core/Run';
import { playerOf } from '../core/standIns/players';
import { ALL_RULES } from '../games';
import { rivalOf } from '../records/Rival';
import { Ghost } from './Ghost';
import { Recorder } from './Recorder';

const TICKS = 420;

const RACED = ALL_RULES.filter((rules) => rules.whereaboutsOf !== undefined).flatMap((rules) =>
  rules.modes.map(({ id }) => [rules.id, id, rules] as const),
);

test.each(RACED)(
  '%s %s: a ghost goes where its run went, and changes nothing in the live run',
  (_game, mode, rules) => {
    const start = () => Run.start(rules, { mode, seed: 3, level: null, ranked: true });
    const recorder = new Recorder(start());
    const pilot = playerOf('auto', rules, recorder.run.setup);
    const path = Array.from({ length: TICKS }, () => {
      recorder.step(pilot.decide(recorder.run.world));
      return rules.whereaboutsOf!(recorder.run.world);
    });
    const ghost = Ghost.ofRival(rules, recorder.run.setup, rivalOf(recorder.toReplay('Ada')));

    const play = (beside: Ghost | null) => {
      const run = start();
      const wild = playerOf('random', rules, run.setup);
      for (let tick = 1; tick <= TICKS; tick++) {
        run.step(wild.decide(run.world));
        beside?.whereaboutsAt(tick, 0.5);
      }
      return run.result();
    };
    expect(play(ghost)).toEqual(play(null));
    const rounded = (places) =>
      places.map((place) => place && [place.x.toFixed(3), place.y.toFixed(3), place.place]);
    expect(rounded(path.map((_, tick) => ghost.whereaboutsAt(tick + 1, 1)))).toEqual(rounded(path));
    expect([path.some((place) => place !== null), ghost.whereaboutsAt(TICKS + 1, 1)]).toEqual([true, null]);
    expect(ghost.standingAt(2 * TICKS)).toBe(recorder.run.world.score);
  },
);
