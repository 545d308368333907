import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../electron/testing/scratchFolder';
import { ALL_RULES } from '../src/model/games';
import { packFromBytes } from '../src/model/records/levelPack';
import { runCommand } from './runCommand';

const HEADING = 'Pentacade level\n';
const MAP = '16 -1 -1 18\n';
const ROUTE = 'TAXI,500,600\nPASSENGER,280,-100,2,280,7000,0\n';

function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  /** A word that starts with @ is a file in the folder. */
  const run = (line: string): Promise<any> =>
    runCommand(
      line.split(' ').map((word) => (word.startsWith('@') ? folder.locate(word.slice(1)) : word)),
      ALL_RULES,
    );
  return { ...folder, run };
}

async function packOfMap() {
  const folder = folderWith({ 'map.txt': MAP });
  await folder.run('pack @map.txt @out');
  const bytes = readFileSync(folder.locate('out'));
  const record = JSON.parse(gunzipSync(bytes.subarray(HEADING.length)).toString());
  const checkAs = (content) => {
    folder.write('x.pentacade-level', content);
    return folder.run('check @x.pentacade-level');
  };
  const checkWith = (change, version = 1) =>
    checkAs(
      Buffer.concat([
        Buffer.from(HEADING),
        gzipSync(JSON.stringify({ version, data: { ...record.data, ...change } })),
      ]),
    );
  return { folder, bytes, checkAs, checkWith };
}

test.each([
  ['ninja', 'yard.txt', { 'yard.txt': MAP }],
  ['taxi', 'docks', { 'docks/gameObjects.csv': ROUTE, 'docks/gameWeather.csv': 'RAINING,5,90' }],
  ['taxi', 'gameWeather.csv', { 'gameObjects.csv': ROUTE, 'gameWeather.csv': 'RAINING,5,90' }],
])('a pack of %s’s %s checks and plays as that does, under any name', async (game, path, files) => {
  const { run } = folderWith(files);
  await run(`pack @${path} @out`);
  expect(await run('check @out')).toEqual(await run(`check @${path}`));
  const play = (file) => run(`simulate ${game} --ticks 200 --file @${file}`);
  expect(await play('out')).toEqual(await play(path));
});

test('a pack holds the level’s own files, and nothing else that lay beside them', async () => {
  const { run } = folderWith({
    'docks.csv': ROUTE,
    'gameWeather.csv': 'RAINING,5,90',
    'pay.csv': '1,2',
    'me.png': 'x',
  });
  const report = await run('pack @docks.csv @out --author Zoë');
  expect(report).toMatchObject({ name: 'docks', author: 'Zoë', files: ['docks.csv', 'gameWeather.csv'] });
});

test('a pack is not written over one of the level’s own files', async () => {
  const { run, read } = folderWith({ 'map.txt': MAP });
  await expect(run('pack @map.txt @map.txt')).rejects.toThrow("one of the level's own files");
  expect(read('map.txt')).toBe(MAP);
});

test('only a replay that wins this very level is its proof', async () => {
  const { run, locate } = folderWith({ 'map.txt': MAP, 'other.txt': '18 -1 -1 -1 -1 -1 16\n' });
  await run('simulate ninja --file @map.txt --record @won');
  await run('simulate ninja --file @map.txt --ticks 5 --record @unfinished');
  await run('pack @map.txt @out --proof @won');
  expect(await run('check @out')).toMatchObject({ proven: true });
  await expect(run('pack @map.txt @no --proof @unfinished')).rejects.toThrow('unfinished is no proof');
  await expect(run('pack @other.txt @no --proof @won')).rejects.toThrow('won is no proof');

  const { checkWith } = await packOfMap();
  const [files, proof] = [
    [{ name: 'map.txt', content: btoa('18 -1 -1 -1 -1 -1 16') }],
    readFileSync(locate('won'), 'base64'),
  ];
  expect(await checkWith({ files, proof })).toMatchObject({ proven: false });
  expect(await checkWith({ proof: btoa('rubbish') })).toMatchObject({ kind: 'map', proven: false });
});

test.each([
  '../map.txt',
  '/etc/map.txt',
  'a/../../b.txt',
  'C:map.txt',
  'a\\..\\b.txt',
  'a/b/c.txt',
  '..',
  '',
  'a\0.txt',
])('a pack with a file named %j is refused', async (name) => {
  const { checkWith } = await packOfMap();
  await expect(checkWith({ chosen: name, files: [{ name, content: btoa(MAP) }] })).rejects.toThrow(
    'could lead outside its folder',
  );
});

test('a pack that is wrong in any other way is refused, with the cause', async () => {
  const { folder, bytes, checkAs, checkWith } = await packOfMap();
  const file = (name, text = '') => ({ name, content: btoa(text) });
  const bomb = Buffer.concat([Buffer.from(HEADING), gzipSync(Buffer.alloc(70_000_000), { level: 1 })]);
  for (const [cause, check] of [
    ['it is empty', () => checkAs('')],
    ['it is not a Pentacade level', () => checkAs(MAP)],
    ['it is damaged or cut short', () => checkAs(bytes.subarray(0, -9))],
    ['it unpacks to more than 64 MB', () => checkAs(bomb)],
    ['it is from a newer version', () => checkWith({}, 2)],
    ['two files named "a"', () => checkWith({ files: [file('a'), file('a')] })],
    [
      'more than 2000 files',
      () => checkWith({ files: Array.from({ length: 2001 }, (_, at) => file(`${at}`)) }),
    ],
    ['its main file, map.txt, is missing', () => checkWith({ files: [] })],
    ['plays no levels of "chess"', () => checkWith({ game: 'chess' })],
    [
      'In x.pentacade-level: map.txt, line 1, column 2',
      () => checkWith({ files: [file('map.txt', '16 x 18')] }),
    ],
  ] as const)
    await expect(check()).rejects.toThrow(cause);

  writeFileSync(folder.locate('huge.pentacade-level'), HEADING);
  truncateSync(folder.locate('huge.pentacade-level'), 33 * 1024 * 1024);
  await expect(folder.run('check @huge.pentacade-level')).rejects.toThrow('it is larger than 32 MB');
});

test('a pack with any one byte changed is refused, or else is the same level', async () => {
  const { bytes } = await packOfMap();
  const sound = packFromBytes(bytes, 'x');
  const property = fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
    let outcome;
    try {
      outcome = packFromBytes(bytes.with(at, bytes[at]! ^ flip), 'x');
    } catch (error: any) {
      outcome = error.message.startsWith('x cannot be opened: it') ? sound : error;
    }
    expect(outcome).toEqual(sound);
  });
  fc.assert(property, { seed: 2030, numRuns: 300 });
});
