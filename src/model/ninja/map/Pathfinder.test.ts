import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draw } from '../testing/play';
import { Pathfinder } from './Pathfinder';
import { TileMap } from './TileMap';

/** Written from the codes alone, so that it shares no mistake with the map. */
function breadthFirst({ width, height, codes }, goal) {
  const steps = new Map(codes[goal] === -1 ? [[goal, 0]] : []);
  for (const [cell, count] of steps) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    for (const [nextX, nextY] of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const next = nextY * width + nextX;
      const isInside = nextX >= 0 && nextY >= 0 && nextX < width && nextY < height;
      if (isInside && codes[next] === -1 && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

const grids = fc
  .tuple(fc.integer({ min: 1, max: 16 }), fc.integer({ min: 1, max: 16 }))
  .chain(([width, height]) =>
    fc
      .array(fc.constantFrom(-1, -1, -1, 13), { minLength: width * height, maxLength: width * height })
      .map((codes) => ({ width, height, codes: Int8Array.from(codes) })),
  );

test('A* agrees with breadth-first search on random grids, whatever it was asked before', () => {
  const questions = fc.array(fc.tuple(fc.nat(), fc.array(fc.nat(), { maxLength: 8 })), { maxLength: 4 });
  fc.assert(
    fc.property(grids, questions, (grid, asked) => {
      const map = new TileMap(grid);
      const paths = new Pathfinder(map);
      for (const [goalSeed, startSeeds] of asked) {
        const goal = goalSeed % grid.codes.length;
        const truth = breadthFirst(grid, goal);
        for (const start of startSeeds.map((seed) => seed % grid.codes.length)) {
          expect(paths.stepsBetween(start, goal)).toBe(truth.get(start) ?? null);
          expect(
            paths
              .pathBetween(start, goal)
              .map((cell) => truth.get(cell))
              .reverse(),
          ).toEqual([...Array((truth.get(start) ?? -1) + 1).keys()]);
          const nearer = map.neighbours(start).filter((next) => truth.get(next) === truth.get(start) - 1);
          expect(paths.waysToward(start, goal).map((way) => map.neighbour(start, way))).toEqual(nearer);
        }
      }
    }),
    { seed: 7, numRuns: 400 },
  );
});

test('a path does not wrap round the edge of the map', () => {
  expect(new Pathfinder(new TileMap(draw('.#. .#.'))).stepsBetween(2, 3)).toBeNull();
});
