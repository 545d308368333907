import { expect, it } from 'vitest';
import { crossCheck } from './testing/crossCheck';

it('in 1,500 random stories, the checker finds just those endings that the game can reach', () => {
  const results = Array.from({ length: 1500 }, (_, seed) => crossCheck(seed, 5));
  const undecided = results.filter(({ isComplete }) => !isComplete).length;
  console.log(`It could not rule out a further ending in ${undecided}.`);
  expect(results.flatMap(({ faults }) => faults)).toEqual([]);
  // An answer of "could not decide" is never wrong, so it has to be rare for the rest to mean anything.
  expect(undecided).toBeLessThan(0.05 * results.length);
});
