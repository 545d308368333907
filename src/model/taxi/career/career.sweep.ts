import { expect, test } from 'vitest';
import { Run } from '../../core/Run';
import { playerOf } from '../../core/standIns/players';
import { TICKS_PER_SECOND } from '../../core/time';
import { taxiRulesWithCareer } from '../testing/routes';
import type { CareerEvent } from './CareerEvent';
import type { CareerWorld } from './CareerWorld';
import { CAREER_GOALS } from './goals';
import { practiceOf } from './practice';
import { isFair, linesEvery, ticksUntilHit, watchTraffic } from './testing/fairness';

const NUMBERS = [1, 2, 3, 4, 5, 6, 7];
const SEEDS = [1, 2, 3];

function* ticksOf(player, request) {
  const run = Run.start(taxiRulesWithCareer, { mode: 'career', level: null, ranked: true, ...request });
  const pilot = playerOf(player, taxiRulesWithCareer, run.setup);
  while (!run.isOver) {
    const events = run.step(pilot.decide(run.world)) as CareerEvent[];
    yield { world: run.world as CareerWorld, events };
  }
}

test.each(NUMBERS)('on night %i a cab that holds any one line is hit within a minute', (number) => {
  const ticks = SEEDS.flatMap((seed) => linesEvery(3).map((x) => ticksUntilHit(number, x, seed)));
  expect(Math.max(...ticks)).toBeLessThan(3600);
});

test.each(NUMBERS)(
  'all through night %i nothing appears near the cab, and there is a way through',
  (number) => {
    for (const player of ['skilled', 'novice', 'lazy', 'random'] as const)
      for (const seed of SEEDS)
        expect.soft(watchTraffic(number, seed, player), `${player} ${seed}`).toSatisfy(isFair);
  },
);

test.each(NUMBERS)(
  'someone is aboard for over half of night %i, and nine rides in ten last 10 to 25 s',
  (number) => {
    const seconds: number[] = [];
    for (const [player, seed] of [
      ['novice', 1],
      ['skilled', 2],
    ]) {
      let [boardedAt, hiredShare] = [0, 0];
      for (const { world, events } of ticksOf(player, { seed, level: practiceOf(number) })) {
        const { night, stats } = world;
        if (events.some(({ type }) => type === 'boarded')) boardedAt = night.ticks;
        if (events.some(({ type }) => type === 'delivered'))
          seconds.push((night.ticks - boardedAt) / TICKS_PER_SECOND);
        hiredShare = stats.hiredTicks / stats.drivenTicks;
      }
      expect(hiredShare).toBeGreaterThan(0.5);
    }
    expect(
      seconds.filter((each) => each >= 10 && each <= 25).length / seconds.length,
      seconds.join(),
    ).toBeGreaterThanOrEqual(0.9);
  },
);

// It takes only the best-paid fares, so the unit tests meet the goal that asks for all sorts.
test('the autopilot can meet every other goal', () => {
  const unmet = new Set(CAREER_GOALS.filter(({ id }) => id !== 'career-all-sorts'));
  for (const seed of SEEDS) {
    for (const difficulty of ['hard', 'easy']) {
      if (unmet.size === 0) break;
      for (const { world } of ticksOf('auto', { seed, options: { difficulty, seats: 1 } }))
        for (const goal of unmet) if (goal.isMet(world)) unmet.delete(goal);
    }
  }
  expect([...unmet].map(({ id }) => id)).toEqual([]);
});
