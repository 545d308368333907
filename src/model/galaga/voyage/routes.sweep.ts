import { expect, test } from 'vitest';
import { Run } from '../../core/Run';
import { DEFAULT_OPTIONS } from '../../core/RunOptions';
import { playerOf } from '../../core/standIns/players';
import type { GalagaWorld } from '../GalagaWorld';
import { galagaRules } from '../rules';
import { sectorsAt } from './sectors';

const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);
const ROUTES = sectorsAt(1).flatMap((second) =>
  sectorsAt(2).flatMap((third) => sectorsAt(3).map((fourth) => `${second} ${third} ${fourth}`)),
);

test.each([...ROUTES.map((route) => ['dart', route]), ['swift', ''], ['anvil', '']])(
  'the skilled stand-in wins on Normal in the %s, by way of "%s"',
  (craft, route) => {
    const wins = (seed: number) => {
      const options = { ...DEFAULT_OPTIONS, characters: [craft] };
      const run = Run.start(galagaRules, { seed, mode: 'voyage', level: null, options, ranked: true });
      const pilot = playerOf('skilled', galagaRules, run.setup, route);
      while (!run.isOver) run.step(pilot.decide(run.world));
      const { outcome, voyage, ship } = run.world as GalagaWorld;
      return outcome === 'won' && ship.craft === craft && voyage!.route.join(' ').includes(route);
    };
    expect(SEEDS.some(wins)).toBe(true);
  },
);
