import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sourceOfLevel, textFile } from '../../core/levels/LevelFiles';
import { openLevelOrPack, openPack } from '../../workshop/openLevelOrPack';
import { CyberionWorld } from '../CyberionWorld';
import { adventureOf } from '../files/adventureOf';
import { adventureReader, cyberionRules } from '../shipped';
import { filesOfStory, templateFiles } from './starters';
import { Workbench } from './Workbench';

const MILL = {
  'scene.csv':
    'Id,Name,North,East,South,West,Open,Have,Ending\n1,Yard,2,3,,,N,1,\n2,Loft,,,1,,,,Won.\n3,Pond,,,,,,,\n4,Attic,,,,,,,',
  'object.csv': 'Id,Name,Place,At\n1,Key,1,\n2,Oar,4,\n3,Wheel,1,W',
  'creature.csv': 'Id,Name,Place,Where,Attack\n1,Goose,1,E,3',
  'setting.csv': 'Setting,Value',
};

const sourceOf = (texts: Record<string, string>) =>
  sourceOfLevel({
    folderName: 'mill',
    chosen: null,
    files: Object.entries(texts).map(([name, text]) => textFile(name, text)),
  });

async function benchOn(source) {
  const bench = new Workbench();
  bench.take(await adventureReader.read(source));
  return bench;
}

test('the graph puts scenes where their exits say, and marks locks, guards, one-way paths and what is cut off', async () => {
  const { graph, findings } = await benchOn(sourceOf(MILL));
  expect(graph!.nodes.map(({ square: { x, y }, isCutOff }) => [x, y, isCutOff])).toEqual([
    [0, 1, false],
    [0, 0, false],
    [1, 1, false],
    [2, 0, true],
  ]);
  expect(graph!.nodeOf(1).links).toMatchObject([
    { direction: 'north', lock: 'needs Key', guard: null, isOneWay: false },
    { direction: 'east', lock: null, guard: 'Goose', isOneWay: true },
  ]);
  expect(findings).toEqual([
    { severity: 'warning', text: 'Scene 4, Attic, cannot be reached.', scene: 4 },
    { severity: 'none', text: 'It can be won, and has 1 ending. Reached: Loft.' },
  ]);
});

test('a key that is behind its own lock makes the story unwinnable, on the bench and on the shelf', async () => {
  const source = sourceOf({ ...MILL, 'object.csv': 'Id,Name,Place\n1,Key,2' });
  expect((await benchOn(source)).findings[0]).toMatchObject({
    severity: 'error',
    text: expect.stringContaining('Cannot be reached: Loft'),
  });
  expect((await adventureReader.read(source)).warnings).toEqual([
    'scene.csv: no good ending can be reached, so it cannot be won.',
  ]);
});

test('a trial starts in the chosen scene, with all that can be carried if asked, and not while there is a mistake', async () => {
  const bench = await benchOn(sourceOf(MILL));
  const start = (from: 'start' | 'chosen') => {
    const { scene, hero } = new CyberionWorld(adventureOf(bench.trial(from)!), 1).journey;
    return [scene.name, ...hero.inventory.map(({ name }) => name)];
  };
  expect([bench.step({ x: 1, y: 0 }), bench.step({ x: 0, y: 1 })]).toEqual([true, false]);
  expect(start('chosen')).toEqual(['Pond']);
  bench.carriesAll = true;
  expect([start('chosen'), start('start')]).toEqual([['Pond', 'Key', 'Oar'], ['Yard']]);
  bench.mistake = 'Broken.';
  expect(bench.trial('start')).toBeNull();
});

test('however exits are tangled, every scene gets a square of its own inside the graph', async () => {
  const exits = fc.array(fc.array(fc.nat(), { minLength: 4, maxLength: 4 }), {
    minLength: 1,
    maxLength: 80,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(exits, fc.boolean(), async (rows, isHub) => {
      const lines = rows.map((ways, index) =>
        [index + 1, 'Room', ...ways.map((to) => (isHub ? to % 2 : to % (rows.length + 1)))].join(),
      );
      const texts = {
        'scene.csv': ['Id,Name,North,East,South,West', ...lines].join('\n'),
        'object.csv': 'Id,Name',
        'creature.csv': 'Id,Name',
      };
      const { nodes, size } = (await benchOn(sourceOf(texts))).graph!;
      const inside = nodes.filter(
        ({ square: { x, y } }) => x >= 0 && y >= 0 && x < size.width && y < size.height,
      );
      expect(new Set(inside.map(({ square }) => `${square.x} ${square.y}`)).size).toBe(rows.length);
    }),
    { seed: 23, numRuns: 25 },
  );
});

test.each([templateFiles(), filesOfStory('bedtime'), filesOfStory('silent-planet')])(
  'the starter in $folderName has no finding, and is decided by the quick check',
  async (files) => {
    const bench = await benchOn(sourceOfLevel(files));
    expect([bench.findings.map(({ severity }) => severity), bench.canCheckFurther]).toEqual([
      ['none'],
      false,
    ]);
  },
);

test("a pack holds an adventure's tables, author and the pictures that it uses, and no other file", async () => {
  const story = filesOfStory('bedtime');
  const strays = [textFile('diary.txt', 'Private.'), { ...story.files.at(-1)!, name: 'holiday/beach.png' }];
  const opened = await openLevelOrPack(sourceOfLevel({ ...story, files: [...story.files, ...strays] }), [
    cyberionRules,
  ]);
  const pack = await opened.toPack();
  expect([pack.author, pack.files.map(({ name }) => name)]).toEqual([
    'the Pentacade project',
    story.files.map(({ name }) => name),
  ]);
  expect((await openPack(pack, [cyberionRules])).level).toEqual(opened.level);
});
