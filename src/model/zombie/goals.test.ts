import { expect, test } from 'vitest';
import { GOALS } from './goals';
import { autoplay } from './testing/play';
import { ZombieWorld } from './ZombieWorld';

const NEVER_SHOPS = () => ({ toggleShop: false });
const AS_IT_LIKES = () => ({});

/** How each goal is played for, by a player's inputs alone. */
const WAYS = {
  sidearm: ['survival', () => ({ toggleShop: false, gun: null, grenade: false })],
  miser: ['survival', NEVER_SHOPS],
  collector: ['survival', AS_IT_LIKES],
  untouched: ['survival', AS_IT_LIKES],
  shepherd: ['survival', AS_IT_LIKES],
  engineer: ['survival', AS_IT_LIKES],
  smallHours: ['survival', AS_IT_LIKES],
  harvest: ['horde', AS_IT_LIKES],
};

test.each(GOALS)('$title is not met at the start, and can be', (goal) => {
  const [mode, alter] = WAYS[goal.id];
  const isReached = (seed) =>
    goal.isMet(autoplay(new ZombieWorld(seed, mode), (world) => goal.isMet(world), alter));
  expect(goal.isMet(new ZombieWorld(1, mode))).toBe(false);
  expect([1, 2, 3, 4].some(isReached)).toBe(true);
});

test('a goal of survival is not given away by horde', () => {
  expect(GOALS.filter((goal) => goal.isMet(new ZombieWorld(1, 'horde')))).toEqual([]);
});
