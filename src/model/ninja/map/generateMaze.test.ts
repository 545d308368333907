import { expect, test } from 'vitest';
import { read } from '../testing/play';
import { CODE } from '../tuning';
import { formatMap } from './formatMap';
import { generateMaze } from './generateMaze';
import { Level } from './Level';
import { cellsWith } from './MapDraft';

test('500 generated mazes pass the check that `cli check` makes, and give her a head start', async () => {
  for (let seed = 0; seed < 500; seed++) {
    const maze = generateMaze(seed, 1 + (seed % 25));
    const opened = await read(formatMap(maze));
    const { stepsToTargets, monsters } = opened.facts();
    expect(opened.warnings).toEqual([]);
    expect(Math.min(...(stepsToTargets as number[]))).toBeGreaterThanOrEqual(10);
    expect(monsters).toBeGreaterThan(0);
  }
}, 30_000);

test.each([1, 7, 20, 300])('maze %i has loops, and no dead end or sealed floor', (number) => {
  const { map } = new Level(generateMaze(3, number));
  const floor = [...map.codes.keys()].filter((cell) => !map.isWall(cell));
  expect(floor.filter((cell) => map.neighbours(cell).length < 2 || !map.connects(cell, floor[0]))).toEqual(
    [],
  );
});

test('mazes come from the seed, and get ever harder', () => {
  expect(generateMaze(5, 3)).toEqual(generateMaze(5, 3));
  expect(generateMaze(5, 3).codes).not.toEqual(generateMaze(6, 3).codes);
  const levels = [1, 10, 20, 40].map((number) => new Level(generateMaze(1, number)));
  expect(levels.map(({ map }) => cellsWith(map, CODE.monster).length)).toEqual([1, 7, 14, 28]);
  expect(levels.map(({ settings }) => settings.monsterTicks)).toEqual([26, 21, 15, 15]);
});
