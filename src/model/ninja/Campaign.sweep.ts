// The first campaign, level by level and as a whole, for the autopilot and the skilled stand-in.
import { expect, test } from 'vitest';
import { playerOf } from '../core/standIns/players';
import { GOALS } from './goals';
import { expectGoalMet, isWonWithinPar, LEVELS } from './testing/campaignRuns';
import { campaign, rules, setupOf } from './testing/play';

const SEEDS = 30;

/** The stars of a first try, or 0 for a loss. */
function firstTry(number, seed) {
  const setup = setupOf({ seed, mode: 'campaign', level: campaign.practiceOf(number) });
  const world = rules.createWorld(setup);
  const pilot = playerOf('skilled', rules, setup);
  while (world.outcome === 'playing' && world.stats.failures === 0) world.step(pilot.decide(world) as any);
  return world.stars[0] ?? 0;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('the campaign gets harder with no cliff, and under half of its wins earn three stars', () => {
  const tries = campaign.ids.map((_, index) =>
    Array.from({ length: SEEDS }, (__, seed) => firstTry(index + 1, seed + 1)),
  );
  const rates = tries.map((stars) => mean(stars.map((earned) => Number(earned > 0))));
  const threeStars = mean(
    tries
      .flat()
      .filter((stars) => stars > 0)
      .map((stars) => Number(stars === 3)),
  );
  console.info(
    `First-try wins: ${rates.map((rate) => Math.round(100 * rate)).join(' ')}. Three stars: ${Math.round(100 * threeStars)}%.`,
  );

  const thirds = [rates.slice(0, 6), rates.slice(6, 12), rates.slice(12)].map(mean);
  expect(thirds).toEqual([...thirds].sort((a, b) => b - a));
  expect(Math.max(...rates.slice(1).map((rate, index) => rates[index]! - rate))).toBeLessThanOrEqual(0.25);
  expect(Math.min(...rates)).toBeGreaterThanOrEqual(0.4);
  expect(threeStars).toBeLessThan(0.5);
});

test.each(LEVELS)('the autopilot wins %s within par on some seed', (_id, number) => {
  expect(isWonWithinPar(number)).toBe(true);
});

test.each(GOALS)('the goal $title can be met', expectGoalMet);
