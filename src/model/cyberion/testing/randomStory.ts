import type { Random } from '../../core/Random';
import type { Story } from './play';

const SCENES = ['Scene 1', 'Scene 2', 'Scene 3'];
const ENDINGS = ['Scene 4', 'Scene 5'];
const OBJECTS = ['Object 1', 'Object 2', 'Object 3'];
const CREATURES = ['Creature 1', 'Creature 2'];
const FIXTURE = 'Object 4';

/** A small adventure whose lines are well formed, and otherwise make no sense. Nobody in it can hurt the hero. */
export function randomStory(random: Random, lineCount = 12): Story {
  const some = (odds: number, choices: (string | number)[]) =>
    random.chance(odds) ? random.pick(choices) : '';
  const side = () => random.pick(['N', 'E', 'S', 'W']);
  const maybeNot = (test: string) => (random.chance(0.4) ? `not ${test}` : test);
  const flag = () => maybeNot(random.pick(['a', 'b', 'c']));
  const test = () =>
    random.pick([
      flag(),
      flag(),
      maybeNot(`has ${random.pick(OBJECTS)}`),
      maybeNot(`${random.pick(['dead', 'solved'])} ${random.pick(CREATURES)}`),
    ]);
  const occasions = [
    () => ({ Who: random.pick(CREATURES), When: 'talk' }),
    () => ({
      Who: random.pick([...CREATURES, FIXTURE, 'Object 3']),
      When: 'use',
      With: random.pick(OBJECTS.slice(0, 2)),
    }),
    () => ({ Who: random.pick([...SCENES, ...OBJECTS, FIXTURE]), When: 'look' }),
    () => ({ Who: random.pick([...SCENES, ...CREATURES]), When: 'lock', With: side() }),
    () => ({ Who: random.pick(SCENES), When: 'arrive', Go: '' }),
    () => ({ Who: some(0.7, CREATURES), When: 'fall', Go: '', Ask: '' }),
    () => ({ When: 'reply', With: random.pick(['p', 'q']), Reply: 'Yes' }),
  ];
  const line = () => ({
    If: Array.from({ length: random.integer(0, 2) }, test).join(),
    Text: 'So.',
    Set: some(0.4, [flag()]),
    Give: some(0.2, OBJECTS),
    Take: some(0.2, [...OBJECTS, ...CREATURES, FIXTURE]),
    Solve: some(0.15, CREATURES),
    Open: some(
      0.1,
      SCENES.map((scene) => `${scene}: E`),
    ),
    ...(random.chance(0.25) ? { Ask: random.pick(['p', 'q']) } : { Go: some(0.2, [...SCENES, ...ENDINGS]) }),
    ...random.pick(occasions)(),
  });
  // These see to it that every flag and question is known, and can never be reached.
  const declarations = ['p', 'q'].flatMap((question) => [
    { Who: 'Scene 6', When: 'look', Ask: question, Set: 'a, b, c' },
    { When: 'reply', With: question, Reply: 'No' },
  ]);
  return {
    scenes: [
      ...SCENES.map((_, at) => ({
        East: random.integer(1, at === 2 ? 4 : 3),
        West: some(0.7, [1, 2, 3]),
        North: some(0.3, [2, 3, 5]),
        ...(random.chance(0.3) && { Open: 'E', Have: random.integer(1, 3) }),
      })),
      { Ending: 'Good.' },
      { Ending: 'Bad.', Outcome: 'bad' },
      {},
    ],
    objects: [
      ...OBJECTS.map(() => ({ Place: some(0.6, [0, 1, 2, 3]) })),
      { Place: random.integer(1, 3), At: 'N' },
    ],
    creatures: CREATURES.map(() => ({
      Place: random.integer(1, 3),
      Where: side(),
      Attack: some(0.3, [3]),
      Tell: 'Hm.',
      Get: some(0.3, [1, 2, 3]),
      Give: some(0.3, [1, 2, 3]),
    })),
    lines: [...Array.from({ length: lineCount }, line), ...declarations],
  };
}
