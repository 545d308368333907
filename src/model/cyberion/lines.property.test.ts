import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../core/Random';
import { COLUMNS } from './files/columns';
import { WHENS } from './files/lineForms';
import { crossCheck, someCommand } from './testing/crossCheck';
import { folderOf, textsOf, type Story } from './testing/play';
import { randomStory } from './testing/randomStory';
import { rules } from './testing/shipped';

const WORDS = ['Scene 1', 'Scene 4', 'Object 1', 'Object 4', 'Creature 1', 'object 9', 'a', 'p', 'E', '0'];
const ODD_WORDS = [
  'not',
  'has',
  'dead',
  'solved',
  ':',
  ',',
  '-',
  'n/a',
  '{',
  '__proto__',
  'constructor',
  '😀',
];

const cell = fc.oneof(
  fc.constantFrom('', ...WORDS, ...WHENS.keys()),
  fc.array(fc.constantFrom(...WORDS, ...ODD_WORDS), { maxLength: 3 }).map((words) => words.join(' ')),
  fc.string({ unit: 'grapheme' }).map((text) => text.replaceAll('"', '""')),
);

/** Null if it is refused, which must be by its place. */
async function read(story: Story) {
  try {
    return await rules.levelReader!.read(folderOf(textsOf(story)));
  } catch (error: any) {
    expect(error.message).toMatch(/^(line|setting)\.csv, row \d+, column \d+ \(\w+\): ./);
    return null;
  }
}

it('whatever its cells hold, a table of lines is refused by its place, or can be checked, played and saved', async () => {
  const slips = fc.array(fc.tuple(fc.nat(11), fc.constantFrom(...COLUMNS.Line), cell), { maxLength: 2 });
  let played = 0;
  const property = fc.asyncProperty(fc.nat(), slips, async (seed, cells) => {
    const random = new Random(seed);
    const story = randomStory(random);
    const blanks = Object.fromEntries(COLUMNS.Line.map((column) => [column, '']));
    story.lines![0] = { ...blanks, ...story.lines![0] };
    for (const [row, column, text] of cells) story.lines![row]![column] = text;
    const opened = await read(story);
    if (opened === null) return;

    played++;
    expect(opened.facts()).toMatchObject({ decided: true });
    const setup = { seed, mode: 'story', level: opened.level };
    const world = rules.createWorld(setup);
    for (let tick = 0; tick < 400; tick++)
      world.step(random.chance(0.1) ? rules.randomInput(random) : { command: someCommand(world, random) });
    const snapshot = JSON.parse(JSON.stringify(world.snapshot()));
    expect(rules.restoreWorld(snapshot, setup).snapshot()).toEqual(world.snapshot());
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
  expect(played).toBeGreaterThan(20);
  expect(played).toBeLessThan(65);
});

it('whatever its cells hold, a table of settings is read, or refused by its place', async () => {
  const name = fc.oneof(fc.constantFrom('Title', 'Hero', 'taken', 'toString', '__proto__'), cell);
  const property = fc.asyncProperty(fc.array(fc.tuple(name, cell), { maxLength: 3 }), async (rows) => {
    await read({ settings: Object.fromEntries(rows) });
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

it('the checker finds just those endings that the game can reach', () => {
  const results = Array.from({ length: 15 }, (_, seed) => crossCheck(seed, 1));
  expect(results.flatMap(({ faults }) => faults)).toEqual([]);
  expect(results.every(({ isComplete }) => isComplete)).toBe(true);
  expect(new Set(results.map(({ checked }) => checked.length))).toEqual(new Set([0, 1, 2]));
});
