import { someScenes } from './cast';
import { maze } from './layouts';
import { allSolved, solvedIn, stage } from './stage';

const MAZE = { width: 4, height: 3, loops: 2 } as const;
const SCENES = MAZE.width * MAZE.height;
const CORNERS = [MAZE.width, SCENES - MAZE.width + 1, SCENES];

export const THREE_CORNERS = stage({
  id: 'three-corners',
  name: 'Three Corners',
  objective: 'Fetch a cog from each of the three far corners, and come back.',
  seconds: 60,
  label: 'Cogs home',
  countOf: solvedIn,
  target: CORNERS.length,
  progressOf: ({ journey }) =>
    (journey.hero.inventory.length + 2 * journey.puzzlesSolved) / (2 * CORNERS.length),
  medals: { bronze: 48, silver: 31, gold: 22 },
  thought: { walk: 0.15 },

  sketch(random) {
    const objects = CORNERS.map((Place) => ({ Name: 'Cog', Resource: 'cog', Place }));
    const greeting = 'This is the north-west corner. The map will help.';
    return {
      scenes: maze(someScenes(random, SCENES), MAZE.width, MAZE.loops, random),
      objects,
      creatures: [{ Name: 'The Tinker', Resource: 'mole', Place: 1, Answer: greeting }],
      lines: objects.map((_, index) => {
        const cog = `object ${index + 1}`;
        return { Who: 'The Tinker', When: 'arrive', If: `has ${cog}`, Take: cog, Solve: cog };
      }),
      finish: { scene: 1, conditions: allSolved('object', objects) },
    };
  },
});
