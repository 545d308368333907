import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sourceOfFiles } from '../../core/levels/testing/sourceOfFiles';
import { routeReader } from './routeReader';

const OBJECTS =
  'TAXI,500,600\nDRIVER,500,600\nPASSENGER,280,-100,2,280,700,0\nCOIN,420,-350\nINVINCIBLE_POWER,650,-200\n';
const WEATHER = 'SUNNY,0,500\nRAINING,500,800\n';
const FACTS = { passengers: 1, coins: 1, invincibility: 1, fares: [90], rainFrames: 300 };
const SHORT_OF_TARGET = expect.stringContaining('but a shift is won at 500.00');
const HEADER = 'Type,X,Y,Priority,End X,y_distance,Umbrella\n';

const read = (objects: string, weather = WEATHER) =>
  routeReader.read(
    sourceOfFiles({ 'gameObjects.csv': objects, 'gameWeather.csv': weather }, 'gameObjects.csv'),
  );
const eachLine = (change) => OBJECTS.trim().split('\n').map(change).join('\n');

describe('a route reads the same', () => {
  test.each([
    ['with its rows in any order', OBJECTS.split('\n').reverse().join('\n')],
    ['with semicolons and decimal commas', OBJECTS.replaceAll(',', ';').replaceAll('600', '600,0')],
    ['with spaces between cells', OBJECTS.replaceAll(',', ' ')],
    ['with each row in one quoted cell', eachLine((line) => `"${line}"`)],
    ['in small letters', OBJECTS.toLowerCase().replace('_', ' ')],
    ['under a header', HEADER + OBJECTS + HEADER],
    ['under titles', `Taxi\nMy route,2024\n\n${HEADER}${OBJECTS}`],
    ['with comments and notes', `# a,1,2\n${eachLine((line) => `${line},fine`)}\n// done`],
    ['with an empty first column', eachLine((line) => `,${line}`)],
    ['as a data tool writes it', `,0,1,2,3,4,5,6\n${eachLine((line, index) => `${index},${line}`)}`],
    [
      'with its columns swapped under a header',
      `type,y,x,priority,endX,yDistance,hasUmbrella\n${OBJECTS.replace(/^(\w+),(\d+),(-?\d+)/gm, '$1,$3,$2')}`,
    ],
    ['pasted from a chat', `\`\`\`csv\n${OBJECTS.replace('COIN', '**ＣＯＩＮ**')}\`\`\``],
    ['padded with zeros', OBJECTS.replace('-350', '-350,0,0,0,0')],
    ['with a typographic minus and FALSE', OBJECTS.replaceAll('-', '−').replace('700,0', '700,FALSE')],
    ['with no driver, or the taxi twice', OBJECTS.replace('DRIVER', 'TAXI')],
  ])('%s', async (_, objects) => {
    const route = await read(objects);
    expect([route.facts(), route.warnings, route.level.key]).toEqual([
      FACTS,
      [SHORT_OF_TARGET],
      (await read(OBJECTS)).level.key,
    ]);
  });

  test.each([
    ['its folder', { 'GAMEOBJECTS.CSV': OBJECTS, 'gameweather.csv': WEATHER, 'notes.csv': '' }, null],
    ['a folder with other names', { 'docks.csv': OBJECTS, 'gameWeather.csv': WEATHER }, null],
    ['its weather file', { 'gameObjects.csv': OBJECTS, 'sky.csv': WEATHER }, 'sky.csv'],
    [
      'one of several pairs',
      { 'a objects.csv': OBJECTS, 'a weather.csv': WEATHER, 'gameWeather.csv': '' },
      'a objects.csv',
    ],
  ])('opened by %s', async (_, files, chosen) => {
    expect((await routeReader.read(sourceOfFiles(files, chosen))).facts()).toEqual(FACTS);
  });
});

test('the weather file is optional, and frames that no row covers are sunny', async () => {
  const route = await routeReader.read(sourceOfFiles({ 'docks.csv': OBJECTS }, 'docks.csv'));
  expect([route.facts().rainFrames, route.level.name]).toEqual([0, 'docks']);
});

test('repeated rows are kept, and make another route', async () => {
  const twice = await read(OBJECTS + OBJECTS, WEATHER + WEATHER);
  expect(twice.facts()).toEqual({
    passengers: 2,
    coins: 2,
    invincibility: 2,
    fares: [90, 90],
    rainFrames: 300,
  });
  expect(twice.level.key).not.toBe((await read(OBJECTS)).level.key);
});

test.each([
  ['TAXY,500,600', 'row 6, column 1: "TAXY" is not one of TAXI, DRIVER'],
  ['COIN,abc,5', 'row 6, column 2 (x): "abc" is not a number.'],
  ['COIN,420', 'row 6, column 3 (y): a number is missing.'],
  ['COIN,420,"-1,500"', 'row 6, column 3 (y): "-1,500" could mean -1500 or -1.5.'],
  ['COIN,420,-1,500', 'row 6, column 4: "500" is one number too many'],
  ['COIN,420,1e30', 'row 6, column 3 (y): "1e30" is too large.'],
  ['TAXI,400,600', 'row 6, column 2 (x): a route has one TAXI, and row 1 puts it elsewhere.'],
  ['PASSENGER,280,0,4,280,700,0', 'row 6, column 4 (priority): it must be 1, 2 or 3, not 4.'],
  ['PASSENGER,280,0,1,280,-700,0', 'row 6, column 6 (yDistance): it cannot be negative'],
  ['PASSENGER,280,0,1,280,700,2', 'row 6, column 7 (hasUmbrella): it must be 0 or 1, not "2".'],
])('%s is refused with its row, column and cause', async (row, message) => {
  await expect(read(OBJECTS + row)).rejects.toThrow(`gameObjects.csv, ${message}`);
});

test.each([
  ['', WEATHER, 'it is empty'],
  ['COIN,500,0', WEATHER, 'a route needs a row for the taxi'],
  ['My maze\nx,13\n16,18', WEATHER, 'it holds rows of numbers alone'],
  ['13,13\n16,18', WEATHER, 'it holds rows of numbers alone'],
  ['TAXI,500,600\nDRIVER,500,0', WEATHER, 'the driver must start within 300'],
  [
    OBJECTS,
    'RAINING,800,500',
    'gameWeather.csv, row 1, column 3 (end): it ends at 500, before it starts at 800.',
  ],
  [OBJECTS, 'RAINING,-1,500', 'frames count from 0'],
  [OBJECTS, 'SNOW,0,500', '"SNOW" is not one of SUNNY, RAINING.'],
  [OBJECTS, 'RAINING:0:500', 'no row of it is weather'],
])('%j with %j is refused', async (objects, weather, cause) => {
  await expect(read(objects, weather)).rejects.toThrow(cause);
});

test('weather with no objects beside it is refused', async () => {
  await expect(
    routeReader.read(sourceOfFiles({ 'gameWeather.csv': WEATHER }, 'gameWeather.csv')),
  ).rejects.toThrow('needs a gameObjects.csv');
});

test.each([
  ['TAXI,100,600', WEATHER, ['off the road, so it starts at 332', 'no passengers']],
  [`${OBJECTS}PASSENGER,100,900,1,280,9,1`, WEATHER, ['too far from the road', 'behind the taxi']],
  [`${OBJECTS}PASSENGER,480,0,1,280,9,yes\nTotal,1,2`, WEATHER, ['taken for a note', 'may be run over']],
  [OBJECTS, '', ['never rains']],
  [OBJECTS, 'SUNNY,0,900\nRAINING,500,800', ['both sunny and raining']],
])('what is odd but playable gets a warning', async (objects, weather, warnings) => {
  expect((await read(objects.replace('700,0', '7000,0'), weather)).warnings).toEqual(
    warnings.map((text) => expect.stringContaining(text)),
  );
});

test('passengers with no umbrella column have none, and get one warning between them', async () => {
  const { level, warnings } = await read(`TAXI,480,600\n${'PASSENGER,700,-300,1,700,1500\n'.repeat(3)}`);
  expect(level.content.layout.placements.map(({ hasUmbrella }) => hasUmbrella)).toEqual([
    false,
    false,
    false,
  ]);
  expect(warnings).toEqual([
    'gameObjects.csv, row 2, column 7 (hasUmbrella): it is missing, so this passenger and 2 more have no umbrella. Write 0 or 1.',
  ]);
});

test.each([
  ['fares that make exactly 500', 'PASSENGER,280,0,1,280,4500,1', null],
  ['a pixel less', 'PASSENGER,280,0,1,280,4499,1', '499.90'],
  ['rain that lifts a fare', 'PASSENGER,280,0,3,280,4500,0', null],
  ['an umbrella that does not let it', 'PASSENGER,280,0,3,280,4500,1', '460.00'],
  ['a coin that lifts a fare', 'PASSENGER,280,0,2,280,4500,1\nCOIN,420,0', null],
  ['a passenger behind the taxi', 'PASSENGER,280,900,1,280,4500,1', '0.00'],
  ['a passenger far from the road', 'PASSENGER,0,0,1,280,4500,1', '0.00'],
  ["a flag beyond a shift's drive", 'PASSENGER,280,-72000,1,280,4500,1', '0.00'],
])('whether the target is within reach, with %s', async (_, rows, sum) => {
  const { warnings } = await read(`TAXI,500,600\n${rows}`);
  expect(/within reach come to ([\d.]+),/.exec(warnings.join())?.[1] ?? null).toBe(sum);
});

describe('weather that is passed over', () => {
  const warningsWith = async (files, links = []) => {
    const source = sourceOfFiles({ 'gameObjects.csv': OBJECTS, ...files }, 'gameObjects.csv');
    return (await routeReader.read({ ...source, links })).warnings.slice(0, -1);
  };

  test.each(['gameWeather.csv.txt', 'gameWeather (1).csv', 'gameWeather.tsv', 'gameWeather.xlsx', 'sky.txt'])(
    'as %s is named in a warning',
    async (name) => {
      expect(await warningsWith({ [name]: WEATHER })).toEqual([
        `${name}: it was passed over, so it never rains. If it is this route's weather, save it as gameWeather.csv.`,
      ]);
    },
  );

  test('is reported beside the weather that is used, and as a link', async () => {
    expect(await warningsWith({ 'gameWeather.csv': WEATHER, 'gameWeather.csv.txt': WEATHER })).toEqual([
      'gameWeather.csv.txt: it was passed over, since the weather is read from gameWeather.csv.',
    ]);
    expect(await warningsWith({}, ['gameWeather.csv', 'Music'])).toEqual([
      'gameWeather.csv: it is a link, so it was passed over. Put a copy in its place.',
    ]);
  });

  test("is not another route's, nor any other file", async () => {
    const others = { 'a objects.csv': OBJECTS, 'a weather.csv': WEATHER, 'weather report.txt': 'Sunny, 20' };
    expect(await warningsWith(others)).toEqual([]);
  });
});

test('the limit is 100,000 rows, not counting a header', async () => {
  const full = HEADER + OBJECTS + 'COIN,420,0\n'.repeat(99_995);
  expect((await read(full)).facts().coins).toBe(99_996);
  await expect(read(`${full}COIN,420,0`)).rejects.toThrow('more than 100,000 rows');
});

test('a huge file is refused without being read', async () => {
  const chosen = { name: 'big.csv', bytes: 20e6, read: () => Promise.reject(new Error('It was read.')) };
  await expect(routeReader.read({ folderName: 'f', chosen, files: [chosen] })).rejects.toThrow(
    'over the limit',
  );
});

test.each([
  [['GameObjects.CSV'], 'GameObjects.CSV', 'surely'],
  [['gameWeather.csv', 'scene.csv'], null, 'surely'],
  [['mine.csv'], 'mine.csv', 'maybe'],
  [['mine.csv'], null, 'maybe'],
  [['object.csv', 'gameObjects.csv'], 'object.csv', 'no'],
  [['scene.csv', 'notes.csv'], null, 'no'],
  [['map.txt', 'gameObjects.csv'], 'map.txt', 'no'],
])('among %j, %j is claimed: %s', (names, chosen, claim) => {
  expect(routeReader.claims(sourceOfFiles(Object.fromEntries(names.map((name) => [name, ''])), chosen))).toBe(
    claim,
  );
});

test('any text gives a route or a refusal that names the file', async () => {
  const pieces = [
    'TAXI,500,600\n',
    'PASSENGER',
    'DRIVER',
    'COIN',
    'RAINING',
    'x',
    'y',
    ',',
    ',1',
    ',280',
    ';',
    '"',
    '\n',
    ' ',
    '-',
    '#',
  ];
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(text, text, fc.boolean(), async (objects, weather, isSound) => {
      const outcome = await read(isSound ? OBJECTS + objects : objects, weather).then(
        (route) => JSON.stringify(route.level.content.layout),
        String,
      );
      expect(outcome).toMatch(/^Error: game(Objects|Weather)\.csv|^\{"taxi"(?!.*null)/);
    }),
    { seed: 1, numRuns: 600 },
  );
});
