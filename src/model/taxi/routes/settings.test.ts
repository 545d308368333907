import { describe, expect, test } from 'vitest';
import { sourceOfFiles } from '../../core/levels/testing/sourceOfFiles';
import { taxiRules } from '../testing/routes';
import { TAXI_TURNS } from '../turns';
import { readRoute, routeReader } from './routeReader';

/** Ten fares of 50.00 that end where they begin, beside the taxi. */
const ROWS = `TAXI,332,600\n${'PASSENGER,280,600,1,280,0,0\n'.repeat(10)}`;

const sourceWith = (lines: string, rows = ROWS) =>
  sourceOfFiles({ 'gameObjects.csv': `${lines}\n${rows}` }, null);
const read = (lines: string) => routeReader.read(sourceWith(lines));

async function play(lines: string, rows = ROWS, mode = 'shift') {
  const { level } = await routeReader.read(sourceWith(lines, rows));
  const world = taxiRules.createWorld({ seed: 1, mode, level });
  const cars = new Set();
  while (world.outcome === 'playing') {
    world.step({ x: 0, y: 0, invincible: true });
    for (const car of world.street.cars) cars.add(car);
  }
  return { world, cars: cars.size };
}

describe('a setting is read', () => {
  test.each([
    ['# name: Rain, Steam and 2,000 Fares', { name: 'Rain, Steam and 2,000 Fares' }],
    ['"# name: The ""Big"", One",,,', { name: 'The "Big", One' }],
    ['# name: Route #9 (night),,,,,,', { name: 'Route #9 (night)' }],
    ['# name,Taxi', { name: 'Taxi' }],
    ['#AUTHOR = 山田', { author: '山田' }],
    ['# target: 300', { target: 300 }],
    ['# target：３００', { target: 300 }],
    ['# Target:,300,,,', { target: 300 }],
    ['#,target,300', { target: 300 }],
    ['"# target:","300"', { target: 300 }],
    [',# target: 300', { target: 300 }],
    ['0,# target,300', { target: 300 }],
    ['  ## target: $312.50 # hard', { target: 312.5 }],
    ['# target: 312,5 €', { target: 312.5 }],
    ['# time: 90 seconds', { time: 90 }],
    ['# time: 1:30', { time: 90 }],
    ['# time,00:01:30', { time: 90 }],
    ['# time: 1 min 30 s', { time: 90 }],
    ['# time: 2 minutes.', { time: 120 }],
    ['# traffic: 150 %', { traffic: 150 }],
    ['# traffic: 1.5x', { traffic: 150 }],
    ['# traffic: 0', { traffic: 0 }],
    ['# traffic: Heavy (sorry)', { traffic: 200 }],
    ['# scenery: Old-Town', { scenery: 'oldTown' }],
    ['# scenery: "harbor"', { scenery: 'harbour' }],
    ['# medals: 40', { medals: { gold: 40 } }],
    ['# medals: 40,25,,,', { medals: { gold: 40, silver: 25 } }],
    ['# medals: 40 s / 0:25', { medals: { gold: 40, silver: 25 } }],
    ['# medals: silver 25 gold 40', { medals: { gold: 40, silver: 25 } }],
  ])('from %s', async (line, settings) => {
    for (const source of [sourceWith(line), sourceWith(ROWS, line)])
      expect(await readRoute(source)).toMatchObject({ settings, warnings: [] });
  });

  test('with a mark between its thousands', async () => {
    for (const amount of ['1,200', '1.200', '1 200', '1,200.00'])
      expect((await readRoute(sourceWith(`# target: ${amount}`))).settings).toEqual({ target: 1200 });
  });

  test('into the level, its author and the facts', async () => {
    const route = await read('# name: Docks\n# author: Ada\n# time: 250\n# scenery: old town');
    expect(route).toMatchObject({ level: { name: 'Docks', content: { scenery: 'oldTown' } }, author: 'Ada' });
    expect(route.facts().settings).toEqual({
      name: 'Docks',
      author: 'Ada',
      target: 500,
      time: 250,
      traffic: 100,
      scenery: 'old town',
      medals: { gold: 60, silver: 30 },
    });
  });
});

describe('a line that is no setting leaves the route as it was', () => {
  test.each([
    [
      '# target: people who like rain',
      /"people who like rain" is taken as a remark, since target must be an/,
    ],
    ['# target: 5OO', /target must be an amount from 1 to 99999/],
    ['# target: -5', /target must be/],
    ['# time: 10:32 pm', /time must be 10 to 3600 whole seconds/],
    ['# time: 99999', /time must be/],
    ['# time:', /time must be/],
    ['# traffic: 2', /traffic must be 0% to 400%, or one of none, light/],
    ['# scenery: lovely', /one of downtown, old town, park/],
    ['# medals: 10, 20', /no more for silver/],
    ['# traget: 1000', /"traget" is ignored. The settings are name, author/],
    ['# goal: 300', /"goal" is ignored/],
    ['# target 300', /To make it a setting, write "# target: 300"/],
    ['time: 90', /write "# time: 90"/],
    ['// time: 90', null],
    ['# time to go home', null],
    ['# name of the game', null],
    ['# name,x,y', null],
    ['# version: 2\n# date: 2024-05-01\n# weather: wet', null],
  ])('%s', async (line, cause) => {
    const { level, warnings } = await read(`\n${line}`);
    expect(level).toEqual((await read('')).level);
    expect(warnings).toEqual(cause === null ? [] : [expect.stringMatching(cause)]);
    for (const warning of warnings) expect(warning).toMatch(/^gameObjects.csv, row 2: /);
  });
});

test.each([
  ['# time: 60\n# time: 70', 'row 2: time is set in row 1 too. This later one counts.'],
  ['# time: 60\n# medals: 60', 'row 2: nobody can win gold with 60 seconds to spare out of 60.'],
  ['# target: 501', 'the fares within reach come to 500.00, but a shift is won at 501.00.'],
  ['# weather: sky.csv', 'it names sky.csv as its weather, but no such file is beside it.'],
])('%j is warned of', async (lines, warning) => {
  expect((await read(lines)).warnings).toEqual([expect.stringContaining(warning)]);
});

test('a setting in the weather file is warned of', async () => {
  const source = sourceOfFiles(
    { 'gameObjects.csv': ROWS, 'gameWeather.csv': '# time: 60\nRAINING,0,9' },
    null,
  );
  expect((await routeReader.read(source)).warnings).toEqual([
    'gameWeather.csv, row 1: this is taken as a remark. Settings go in gameObjects.csv.',
  ]);
});

test('a route with no settings is the level that it was in the first release', async () => {
  const { level } = await read('');
  expect(level.key).toBe('8b195d9eb146eb84');
  expect(Object.keys(level.content!)).toEqual(['id', 'scenery', 'goldSeconds', 'layout']);
});

test('only a setting that bears on the score makes another score table', async () => {
  const keysOf = async (lines: string[]) =>
    new Set(await Promise.all(lines.map(async (line) => (await read(line)).level.key))).size;
  const cosmetic = [
    '# name: A',
    '# author: B',
    '# scenery: park',
    '# medals: 9',
    '# target: 500\n# time: 2:05',
  ];
  expect(await keysOf(['', ...cosmetic])).toBe(1);
  expect(await keysOf(['', '# target: 100', '# time: 100', '# traffic: 200'])).toBe(4);
});

test('a route that names its weather has it, opened by either file, and its neighbour does not', async () => {
  const files = {
    'docks.csv': `# weather: wet docks.csv\n${ROWS}`,
    'wet docks.csv': 'RAINING,0,70',
    'gameObjects.csv': ROWS,
    'gameWeather.csv': 'RAINING,0,5',
  };
  const opened = async (chosen: string) => {
    const route = await routeReader.read(sourceOfFiles(files, chosen));
    return [route.level.name, route.facts().rainFrames, route.warnings];
  };
  expect(await opened('docks.csv')).toEqual(['docks', 70, []]);
  expect(await opened('wet docks.csv')).toEqual(['docks', 70, []]);
  expect(await opened('gameObjects.csv')).toEqual(['folder', 5, []]);
});

describe('in play', () => {
  test('the target ends the shift, and is named at its end', async () => {
    const { world } = await play('# target: 112.5');
    expect([world.score, world.summary.reason]).toEqual([150, 'You earned the 112.50, and a gold medal.']);
    const { world: loser } = await play('# time: 10', 'TAXI,500,600');
    expect(TAXI_TURNS.marginOf(world, loser)).toBe('The only one to earn the 112.50.');
  });

  test('the time runs out when it says', async () => {
    const { world } = await play('# time: 12', 'TAXI,500,600');
    expect([world.ending, world.clock.frame]).toEqual(['timeUp', 1440]);
  });

  test('the traffic is as thick as it says', async () => {
    const carsAt = async (traffic: string) =>
      (await play(`# time: 30\n# traffic: ${traffic}`, 'TAXI,550,600')).cars;
    expect(await carsAt('none')).toBe(0);
    expect(await carsAt('400%')).toBeGreaterThan(2 * (await carsAt('normal')));
  });

  test.each([
    ['19, 19', 'gold'],
    ['20', 'silver'],
    ['20, 20', 'bronze'],
  ])('a win in under a second of 20, with medals at %s, earns %s', async (medals, medal) => {
    expect((await play(`# target: 50\n# time: 20\n# medals: ${medals}`)).world.medal).toBe(medal);
  });

  test('Overtime keeps its own clock, and has no target', async () => {
    const { world } = await play('# target: 50\n# time: 10\n# traffic: 0', ROWS, 'overtime');
    expect([world.ending, world.score]).toEqual(['timeUp', 500]);
  });
});
