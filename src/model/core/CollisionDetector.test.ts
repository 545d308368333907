import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CollisionDetector } from './CollisionDetector';

const circle = (x, y, radius) => ({ x, y, shape: { kind: 'circle', radius } as const });
const box = (x, y, width, height) => ({ x, y, shape: { kind: 'box', width, height } as const });

describe('two shapes', () => {
  test.each([
    ['overlapping circles', circle(0, 0, 3), circle(3, 3, 2), true],
    ['circles that only meet', circle(0, 0, 3), circle(3, 4, 2), false],
    ['overlapping boxes', box(0, 0, 4, 2), box(3, 1, 4, 2), true],
    ['boxes that share an edge', box(0, 0, 4, 2), box(4, 0, 4, 2), false],
    ['a circle on the side of a box', box(0, 0, 4, 4), circle(3, 0, 1.1), true],
    ['a circle off the corner of a box', box(0, 0, 4, 4), circle(3, 3, 1.1), false],
    ['a point inside a box', box(0, 0, 4, 4), circle(1, 1, 0), true],
  ])('%s', (_, a, b, touch) => {
    expect([CollisionDetector.touches(a, b), CollisionDetector.touches(b, a)]).toEqual([touch, touch]);
  });

  test('the first and all of a list that touch are given in its order', () => {
    const others = [circle(9, 0, 1), circle(2, 0, 1), circle(0, 0, 1)];
    expect(CollisionDetector.firstTouching(circle(0, 0, 2), others)).toBe(others[1]);
    expect(CollisionDetector.allTouching(circle(0, 0, 2), others)).toEqual(others.slice(1));
  });
});

describe('the grid agrees with checking every pair', () => {
  // Quarters land on the edges of cells and of each other often; a few giants and strays stretch the grid.
  const quarters = (min, max) => fc.integer({ min: min * 4, max: max * 4 }).map((value) => value / 4);
  const mostly = (usual, rare) => fc.oneof({ weight: 30, arbitrary: usual }, { weight: 1, arbitrary: rare });
  const place = mostly(quarters(-60, 60), quarters(-900, 900));
  const size = mostly(quarters(0, 14), quarters(0, 300));
  const bodies = fc.oneof(
    fc.tuple(place, place, size).map((values) => circle(...values)),
    fc.tuple(place, place, size, size).map((values) => box(...values)),
  );
  const crowds = fc.array(bodies, { maxLength: 70, size: 'max' });
  const RUNS = { seed: 5, numRuns: 300 };

  test('on the pairs that touch, each given once', () => {
    const property = fc.property(crowds, (crowd) => {
      const name = (a, b) => `${crowd.indexOf(a)} ${crowd.indexOf(b)}`;
      const found: string[] = [];
      new CollisionDetector(crowd).forEachNearPair((a, b) => {
        if (CollisionDetector.touches(crowd[a], crowd[b])) found.push(`${a} ${b}`);
      });
      const expected = crowd.flatMap((a, index) =>
        CollisionDetector.allTouching(a, crowd.slice(index + 1)).map((b) => name(a, b)),
      );
      expect(found.sort()).toEqual(expected.sort());
    });
    fc.assert(property, RUNS);
  });

  test('on what touches a body, wherever that is', () => {
    const property = fc.property(crowds, bodies, (crowd, body) => {
      const indices = (found) => found.map((member) => crowd.indexOf(member)).sort((a, b) => a - b);
      expect(indices(new CollisionDetector(crowd).touching(body))).toEqual(
        indices(CollisionDetector.allTouching(body, crowd)),
      );
    });
    fc.assert(property, RUNS);
  });

  test('whatever crowd it tracked before', () => {
    const pairsIn = (detector) => {
      const pairs: number[] = [];
      detector.forEachNearPair((a, b) => pairs.push(a, b));
      return pairs;
    };
    const used = new CollisionDetector<any>();
    const property = fc.property(crowds, bodies, (crowd, body) => {
      const fresh = new CollisionDetector(crowd);
      used.track(crowd);
      expect([pairsIn(used), used.touching(body)]).toEqual([pairsIn(fresh), fresh.touching(body)]);
    });
    fc.assert(property, RUNS);
  });

  test('for no crowd, and for one that is all on a point', () => {
    expect(new CollisionDetector([]).touching(circle(0, 0, 9))).toEqual([]);
    const points = [circle(1, 1, 0), circle(1, 1, 0)];
    expect(new CollisionDetector(points).touching(circle(0, 0, 9))).toEqual(points);
  });
});
