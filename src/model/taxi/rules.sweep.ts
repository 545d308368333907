import { expect, test } from 'vitest';
import { GOALS } from './goals';
import { isHitInOvertime, played, ROUTES, taxiRules } from './testing/routes';

const SEEDS = Array.from({ length: 50 }, (_, index) => index + 1);

const metIn = (world) => GOALS.filter((goal) => goal.isMet(world)).map(({ id }) => id);

test('over 50 seeds the autopilot wins the first route at least 80% of the time, using 60% of the clock or more', () => {
  const wins = SEEDS.map((seed) => played(ROUTES[0].level, seed)).filter(({ outcome }) => outcome === 'won');
  expect(wins.length).toBeGreaterThanOrEqual(40);
  expect(Math.min(...wins.map(({ clock }) => clock.frame))).toBeGreaterThanOrEqual(0.6 * 15_000);
});

test.each(ROUTES)('the autopilot can win $name, and keeps the medal', ({ id, level }) => {
  expect(SEEDS.some((seed) => taxiRules.bestsOf(played(level, seed))[id] >= 1)).toBe(true);
});

test.each(ROUTES)('an idle player loses $name', ({ level }) => {
  const world = played(level, 1, { decide: () => taxiRules.idleInput });
  expect([world.outcome, world.score, taxiRules.bestsOf(world)]).toEqual(['lost', 0, {}]);
});

test.each(['gold-medal', 'no-scratch', 'clean-streak', 'close-shaves'])('the autopilot can meet %s', (id) => {
  expect(SEEDS.some((seed) => metIn(played(ROUTES[5].level, seed)).includes(id))).toBe(true);
});

test('the autopilot can meet overtime-thousand', () => {
  expect(SEEDS.some((seed) => metIn(played(null, seed)).includes('overtime-thousand'))).toBe(true);
});

test.each(Array.from({ length: 32 }, (_, step) => 335 + 10 * step))(
  'in Overtime a taxi that holds x = %i is hit within 45 s on three seeds in four',
  (x) =>
    expect(SEEDS.slice(0, 20).filter((seed) => isHitInOvertime(x, seed)).length).toBeGreaterThanOrEqual(15),
);
