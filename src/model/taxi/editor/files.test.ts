import { entryHandle } from './handles';
import { describe, expect, test } from 'vitest';
import { sourceOfLevel } from '../../core/levels/LevelFiles';
import { sourceOfFiles } from '../../core/levels/testing/sourceOfFiles';
import { Random } from '../../core/Random';
import { routeReader } from '../routes/routeReader';
import { ROUTES } from '../testing/routes';
import { without } from './edits';
import { namesToSave } from './fileNames';
import { readDraft } from './readDraft';
import { RouteDocument } from './RouteDocument';
import type { RouteDraft } from './RouteDraft';
import { draftOfBuiltIn, starterFiles, TEMPLATE } from './starters';
import { draftOf, textsOf } from './testing/drafts';

const ROAD = 'TAXI,500,600\nPASSENGER,280,0,1,280,5000,1\n';
const objectsOf = (draft: RouteDraft) => textsOf(starterFiles(draft))['gameObjects.csv'];
const readBack = (draft: RouteDraft) => readDraft(sourceOfLevel(starterFiles(draft)));

test('a route is saved as the two usual files, with its settings first', async () => {
  const draft = await draftOf(
    '# time: 1:00\nPASSENGER,280,-100,2,280,700,0\nInvincible,650,-200',
    'RAINING,500,800',
  );
  expect(textsOf(starterFiles(draft))).toEqual({
    'gameObjects.csv':
      '# time: 60\nTAXI,500,600\nDRIVER,500,600\nPASSENGER,280,-100,2,280,700,0\nINVINCIBLE_POWER,650,-200\n',
    'gameWeather.csv': 'SUNNY,0,500\nRAINING,500,800\nSUNNY,800,7200\n',
  });
});

test.each(ROUTES.slice(0, -1))('$name, as a starter, is the road that is shipped', async (route) => {
  const { level, warnings } = await routeReader.read(sourceOfLevel(starterFiles(draftOfBuiltIn(route))));
  expect([level.content, warnings]).toEqual([{ ...(route.level.content as object), id: null }, []]);
});

test('titles, comments, notes and a header outlast a save, and a second save changes nothing', async () => {
  const text = [
    'target: 300',
    'n;kind;y;x;priority;endX;yDistance;hasUmbrella;pays',
    '1;TAXI;600;500;;;;;ours',
    '# The docks',
    '2;PASSENGER;0;280;1;280;5000;1;550',
    '# traffic: dreadful',
    '3;COIN;-50;400',
    '// end',
  ].join('\n');
  const files = { 'gameObjects.csv': text, 'gameWeather.csv': '# April\nRAINING,0,99,drizzle' };
  const first = await readDraft(sourceOfFiles(files, null));
  const second = await readBack(first.draft);
  expect(objectsOf(first.draft)!.split('\n')).toEqual([
    '// target: 300',
    '// TAXI: ours',
    'type,x,y,priority,endX,yDistance,hasUmbrella',
    'TAXI,500,600',
    'DRIVER,500,600',
    '# The docks',
    'PASSENGER,280,0,1,280,5000,1,// 550',
    '# traffic: dreadful',
    'COIN,400,-50',
    '// end',
    '',
  ]);
  expect(second.draft.comments.weather).toEqual(['# April', '// From frame 0: drizzle']);
  expect([second.layout, second.settings]).toEqual([first.layout, {}]);
  expect(starterFiles(second.draft)).toEqual(starterFiles(first.draft));
});

test('the comments above a row that is removed stay', async () => {
  const draft = await draftOf('# One\nCOIN,400,0\n# Two\nCOIN,400,-100');
  const removeFirst = (from: RouteDraft) => without(from, entryHandle(0));
  expect(objectsOf(removeFirst(draft))).toContain('# One\n# Two\nCOIN,400,-100\n');
  expect(objectsOf(removeFirst(removeFirst(draft)))).toContain('600\n# One\n# Two\n');
});

test('any name and author are read back as they were typed, and change nothing else', async () => {
  const random = new Random(23);
  const pieces = [
    ',',
    ', ',
    ';',
    '|',
    '"',
    ' ',
    '#',
    '//',
    ':',
    'Taxi',
    'coin',
    'rain',
    '2',
    '500',
    '山田',
    '=1+1',
    'id',
    'x',
  ];
  const text = () =>
    `${random.pick(['A', '"', 'Taxi', '7', '#'])}${Array.from({ length: 5 }, () => random.pick(pieces)).join('')}`.trim();
  const { layout } = await readBack(TEMPLATE);
  for (let trial = 0; trial < 150; trial++) {
    const settings = { ...TEMPLATE.settings, name: text(), author: text() };
    const read = await readBack({ ...TEMPLATE, settings });
    expect([read.settings, read.layout, read.warnings]).toEqual([settings, layout, []]);
  }
});

describe('saving a route with new rain', () => {
  const WET = 'RAINING,0,5';
  const rainOf = async (folder, chosen: string) =>
    (await routeReader.read(sourceOfFiles(folder, chosen))).facts().rainFrames;

  test.each<[string, Record<string, string>, string]>([
    [
      'keeps a weather file that is its alone',
      { 'gameObjects.csv': ROAD, 'gameWeather.csv': WET },
      'gameWeather.csv',
    ],
    [
      'keeps one that is named after it',
      { 'a objects.csv': ROAD, 'a weather.csv': WET, 'b.csv': ROAD },
      'a weather.csv',
    ],
    [
      'leaves a neighbour’s',
      { 'docks.csv': ROAD, 'gameObjects.csv': ROAD, 'gameWeather.csv': WET },
      'docks weather.csv',
    ],
    [
      'leaves one that a neighbour borrows',
      { 'gameObjects.csv': ROAD, 'docks.csv': ROAD, 'gameWeather.csv': WET },
      'gameObjects weather.csv',
    ],
    [
      'makes none that a dry neighbour would find',
      { 'gameObjects.csv': ROAD, 'docks.csv': ROAD },
      'gameObjects weather.csv',
    ],
    [
      'leaves one that both name',
      { 'a.csv': `# weather: sky.csv\n${ROAD}`, 'b.csv': `# weather: SKY.csv\n${ROAD}`, 'sky.csv': WET },
      'a weather.csv',
    ],
    ['leaves any other file', { 'a, "b".tsv': ROAD, 'A, B Weather.csv': 'a diary' }, 'a, b weather 2.csv'],
  ])('%s', async (_name, folder, weather) => {
    const [chosen = '', ...others] = Object.keys(folder).filter((name) => folder[name]!.includes('TAXI'));
    const source = sourceOfFiles(folder, chosen);
    const { draft, files } = await readDraft(source);
    const document = new RouteDocument(
      { ...draft, showers: [{ start: 0, end: 777 }] },
      await namesToSave(files, source.files),
    );
    const saved = textsOf(document.toFiles({ folderName: 'folder', chosen, files: [] }));
    const after = { ...folder, ...saved };

    expect(Object.keys(saved)).toEqual([chosen, weather]);
    expect([await rainOf(after, chosen), await rainOf(after, weather), await rainOf(saved, chosen)]).toEqual([
      777, 777, 777,
    ]);
    expect((await routeReader.read(sourceOfFiles(saved, null))).facts().rainFrames).toBe(777);
    for (const other of others) expect(await rainOf(after, other)).toBe(await rainOf(folder, other));
  });
});
