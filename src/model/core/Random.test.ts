import { expect, test } from 'vitest';
import { Random } from './Random';

const draws = (seed: number, count: number, draw: (random: Random) => number) => {
  const random = new Random(seed);
  return Array.from({ length: count }, () => draw(random));
};

test('a seed always means the same sequence, and its neighbour another', () => {
  const sequence = (seed: number) => draws(seed, 4, (random) => random.integer(0, 999));
  expect(sequence(1)).toEqual([957, 649, 546, 534]);
  expect(sequence(2)).not.toEqual(sequence(1));
});

test('integer reaches both ends, about evenly', () => {
  const counts = new Map<number, number>();
  for (const value of draws(0, 8000, (random) => random.integer(2, 5))) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  expect([...counts.keys()].sort((a, b) => a - b)).toEqual([2, 3, 4, 5]);
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

test('shuffled gives every order, and loses nothing', () => {
  const random = new Random(3);
  const orders = new Set(Array.from({ length: 200 }, () => random.shuffled(['a', 'b', 'c']).join('')));
  expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test('picking from nothing is an error, not undefined', () => {
  expect(() => new Random(1).pick([])).toThrow('nothing to pick');
});
