import { expect, test } from 'vitest';
import { Run } from '../../core/Run';
import { DEFAULT_OPTIONS } from '../../core/RunOptions';
import { playerOf } from '../../core/standIns/players';
import type { GalagaWorld } from '../GalagaWorld';
import { galagaRules } from '../rules';
import { BOSS_RUSH } from './Departure';
import { VOYAGE_GOALS } from './goals';

test('each of the Voyage’s goals is met by a player’s inputs', () => {
  const unmet = new Set(VOYAGE_GOALS);
  for (let seed = 1; seed <= 20 && unmet.size > 0; seed++) {
    const ids = [...unmet].map(({ id }) => id);
    const level = ids.includes('voyage-rush') && seed % 2 === 0 ? BOSS_RUSH : null;
    const difficulty = ids.includes('voyage-hard') && level === null ? 'hard' : 'normal';
    const options = { ...DEFAULT_OPTIONS, difficulty } as const;
    const run = Run.start(galagaRules, { seed, mode: 'voyage', level, options, ranked: true });
    const pilot = playerOf('auto', galagaRules, run.setup, '');
    while (!run.isOver) {
      run.step(pilot.decide(run.world));
      for (const goal of unmet) if (goal.isMet(run.world as GalagaWorld)) unmet.delete(goal);
    }
  }
  expect([...unmet].map(({ id }) => id)).toEqual([]);
});
