import { expect, it } from 'vitest';
import { crossCheck } from './testing/crossCheck';

it('in 1,500 random stories, the checker finds just those endings that the game can reach', () => {
  const faults = Array.from({ length: 1500 }, (_, seed) => crossCheck(seed, 5).faults);
  expect(faults.flat()).toEqual([]);
});
