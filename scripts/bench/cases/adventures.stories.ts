import { Random } from '../../../src/model/core/Random';

export type Cells = Readonly<Record<string, string | number | undefined>>;

/** Rows without their ids and names, which count up from `Scene 1`, `Object 1` and `Creature 1`. */
interface Story {
  readonly scenes: readonly Cells[];
  readonly objects: readonly Cells[];
  readonly creatures?: readonly Cells[];
  readonly lines?: readonly Cells[];
}

function rows<Row>(count: number, row: (id: number) => Row): Row[] {
  return Array.from({ length: count }, (_, at) => row(at + 1));
}

/** Its last scene is the ending, behind a lock. */
function grid(side: number, key: number): Cells[] {
  const last = side * side;
  return rows(last, (id) => ({
    North: id > side ? id - side : '',
    South: id + side < last ? id + side : '',
    West: id % side === 1 ? '' : id - 1,
    East: id % side === 0 ? '' : id + 1,
    ...(id === last - 1 && { Open: 'E', Have: key }),
    ...(id === last && { Ending: 'End.' }),
  }));
}

/** The hardest shapes that we know for the checker, each with up to `side * side` rows in its tables. */
export function largeStories(side: number): Record<string, Story> {
  const size = side * side;
  const random = new Random(1);
  const anywhere = (): number => random.integer(1, size - 1);
  const people = rows(size, () => ({ Place: anywhere() }));
  // It looks reachable, and is not: the two flags are never up together.
  const paradox: Cells[] = [
    { Who: 'Scene 1', When: 'look', If: 'not x', Set: 'x, not y' },
    { Who: 'Scene 1', When: 'look', Set: 'y, not x' },
    { Who: 'Scene 2', When: 'look', If: 'x, y', Give: 'Object 1' },
  ];
  const chain = (places: (id: number) => number): Omit<Story, 'scenes'> => ({
    objects: rows(size, (id) => ({ Place: id === 1 ? 1 : '' })),
    creatures: rows(size - 1, (id) => ({ Place: places(id), Get: id, Give: id + 1 })),
  });
  return {
    'scattered trades': { scenes: grid(side, size), ...chain(anywhere) },
    'trades at the two ends of a corridor': {
      scenes: rows(size, (id) =>
        id === size
          ? { Ending: 'End.' }
          : { West: id - 1, East: id + 1, ...(id === size - 1 && { Open: 'E', Have: size }) },
      ),
      ...chain((id) => (id % 2 === 0 ? 1 : size - 1)),
    },
    'a lock and a guard in every scene': {
      scenes: rows(size, (id) =>
        id === size ? { Ending: 'End.' } : { West: id - 1, East: id + 1, Open: 'E', Have: id },
      ),
      objects: rows(size, () => ({})),
      creatures: rows(size - 1, (id) => ({ Place: id, Where: 'E', Attack: 1, Give: id })),
    },
    'one-way paths': {
      scenes: rows(size, (id) =>
        id === size
          ? { Ending: 'End.' }
          : {
              East: id + 1,
              South: Math.min(size - 1, id + random.integer(1, 9)),
              Open: 'E',
              Have: id === size - 1 ? 1 : 2,
            },
      ),
      objects: rows(size, (id) => ({ Place: id === 2 ? 0 : anywhere() })),
    },
    'scattered flags': {
      scenes: grid(side, 1),
      objects: [{}],
      creatures: people,
      lines: rows(size, (id) => ({
        Who: `Creature ${id}`,
        When: 'talk',
        If: id === 1 ? '' : `f${id - 1}`,
        Set: `f${id}`,
        Give: id === size ? 'Object 1' : '',
      })),
    },
    'flags that undo each other': {
      scenes: grid(side, 1),
      objects: rows(size, (id) => ({ Place: id === 1 ? '' : 0 })),
      creatures: people,
      lines: [
        ...paradox,
        ...rows(size - 3, (id) => ({
          Who: `Creature ${id}`,
          When: 'talk',
          If: `not f${id}, not has Object ${id + 1}`,
          Set: `f${id}, not f${random.integer(1, size - 3)}`,
        })),
      ],
    },
    'one endless conversation': {
      scenes: grid(side, 1),
      objects: [{}],
      lines: [
        ...paradox,
        { Who: 'Scene 3', When: 'look', Ask: 'q1' },
        ...rows(size - 4, (id) => ({
          When: 'reply',
          With: `q${id}`,
          Reply: 'On',
          Ask: `q${(id % (size - 4)) + 1}`,
          Set: id % 50 === 0 ? random.pick(['x, not y', 'y, not x']) : '',
        })),
      ],
    },
    'every line for every death': {
      scenes: grid(side, 1),
      objects: [{}],
      creatures: people,
      lines: [
        ...paradox,
        ...rows(size - 3, (id) => ({ When: 'fall', If: `dead Creature ${id}`, Set: `f${id}` })),
      ],
    },
    'every line with the longest lists': {
      scenes: grid(side, 1),
      objects: rows(size, (id) => ({ Place: id === 1 ? '' : 0 })),
      creatures: [{ Place: 1 }],
      lines: [
        ...paradox,
        ...rows(size - 3, (id) => ({
          Who: 'Creature 1',
          When: 'give',
          With: rows(20, (at) => `Object ${at + 1}`).join(),
          If: rows(20, () => `not f${random.integer(1, size - 3)}`).join(),
          Set: `f${id}`,
        })),
      ],
    },
  };
}
