// Joins scenes up. A grid is filled row by row, from the north-west.
import type { Random } from '../../core/Random';
import type { Cells } from './stage';

type Scenes = readonly Cells<'Scene'>[];
/** Two neighbours by index, the northern or the western one first. */
type Path = readonly [number, number];

export function openGrid(scenes: Scenes, width: number): Scenes {
  return joined(scenes, width, pathsIn(scenes.length, width));
}

/** Every scene can be reached. Beyond the fewest paths that do that, it has `loops` more. */
export function maze(scenes: Scenes, width: number, loops: number, random: Random): Scenes {
  let islands = scenes.map((_, index) => index);
  const needed: Path[] = [];
  const spare: Path[] = [];
  for (const path of random.shuffled(pathsIn(scenes.length, width))) {
    const [first = 0, second] = path.map((index) => islands[index]);
    (first === second ? spare : needed).push(path);
    islands = islands.map((island) => (island === second ? first : island));
  }
  return joined(scenes, width, [...needed, ...spare.slice(0, loops)]);
}

function pathsIn(count: number, width: number): Path[] {
  const indexes = Array.from({ length: count }, (_, index) => index);
  return [
    ...indexes.filter((index) => (index + 1) % width !== 0).map((index): Path => [index, index + 1]),
    ...indexes.filter((index) => index + width < count).map((index): Path => [index, index + width]),
  ];
}

function joined(scenes: Scenes, width: number, paths: readonly Path[]): Scenes {
  const exit = (from: number, to: number): number =>
    paths.some((path) => path.includes(from) && path.includes(to)) ? to + 1 : 0;
  return scenes.map((scene, index) => ({
    ...scene,
    North: exit(index, index - width),
    East: exit(index, index + 1),
    South: exit(index, index + width),
    West: exit(index, index - 1),
  }));
}
