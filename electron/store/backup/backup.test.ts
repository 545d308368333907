import { truncateSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../testing/scratchFolder';
import type { RecordStore } from '../RecordStore';
import {
  arcadeScores,
  aSave,
  contentsOf,
  copyReleased,
  countRun,
  earn,
  filesIn,
  openStore,
  reopened,
} from '../testing/stores';
import { backupToBytes, isBackupFile, readBackup } from './backupFile';
import { makeBackup } from './makeBackup';
import { restoreBackup } from './restoreBackup';

const HEADING = 'Pentacade backup 1\n';

function fileOf(bytes: Uint8Array | string, name = 'backup') {
  const folder = scratchFolder();
  folder.write(name, bytes);
  return folder.locate(name);
}

const bytesOf = async (store: RecordStore) => Buffer.from(await backupToBytes(await makeBackup(store)));
const backupOf = async (store: RecordStore) => readBackup(fileOf(await bytesOf(store)));
const namesIn = (store: RecordStore) => store.profiles.entries.map(({ name }) => name);

async function machine(name: string, scores: number[], seed: number) {
  const folder = scratchFolder();
  const { store, player } = await openStore(folder.root);
  store.profiles.rename(player.id, name);
  await Promise.all([
    ...scores.map((score) => earn(store, score)),
    countRun(store),
    player.storeSave(aSave({ seed })),
  ]);
  return { folder, store, player };
}

test('everything moves to a new machine, and a second restore changes nothing', async () => {
  const [from, to] = [scratchFolder(), scratchFolder()];
  copyReleased(from.root);
  const { store: source } = await openStore(from.root, 'Bo');
  await source.profiles.playing.storeSave(aSave());
  const backup = await backupOf(source);

  const { store, heard } = await openStore(to.root);
  expect(await restoreBackup(store, backup)).toBe(true);
  expect(heard.changes).toBeGreaterThan(0);
  for (const part of ['profiles', 'replays'])
    expect(contentsOf(to.locate(part))).toEqual(contentsOf(from.locate(part)));
  const { scores, settings, profiles } = source.records();
  expect(await reopened(to.root)).toMatchObject({ scores, settings, profiles });

  const once = contentsOf(to.root);
  await restoreBackup(store, backup);
  expect(contentsOf(to.root)).toEqual(once);
});

test('two people stay two, though each was the first on their machine', async () => {
  const [ada, bo] = [await machine('Ada', [10], 1), await machine('Bo', [20], 2)];
  await restoreBackup(bo.store, await backupOf(ada.store));
  expect(bo.store.profiles.all.map(({ name, saves }) => [name, saves.all[0]!.seed])).toEqual([
    ['Ada', 1],
    ['Bo', 2],
  ]);
  expect([bo.store.profiles.playing.name, arcadeScores(bo.store.records())]).toEqual(['Bo', [20, 10]]);
});

test('a profile that was renamed since its backup is still itself, and counts nothing twice', async () => {
  const { store, player } = await machine('Ada', [10], 1);
  const backup = await backupOf(store);
  store.profiles.rename(player.id, 'Cy');
  await countRun(store);
  await restoreBackup(store, backup);
  expect([namesIn(store), arcadeScores(store.records())]).toEqual([['Cy'], [10]]);
  expect(store.records().player.progress['galaga']!.totals).toEqual({ runs: 2 });
});

test.each([
  ['ours', 0, 1],
  ['the backup’s', 1, 0],
])(
  'where %s is the earlier save, and the tables overflow, what has no room is kept',
  async (_, here, there) => {
    const machines = [
      await machine('Ada', [1, 3, 5, 7, 9, 11], 1),
      await machine('ada', [2, 4, 6, 8, 10, 12], 2),
    ];
    const { folder, store } = machines[here]!;
    const backup = await backupOf(machines[there]!.store);
    await restoreBackup(store, backup);

    const records = await reopened(folder.root);
    expect([records.profiles.length, records.player.saves[0]!.seed]).toEqual([1, 2]);
    expect(arcadeScores(records)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    const [save, ...tables] = filesIn(folder.root)
      .filter((name) => name.includes('.replaced-'))
      .map((name) => JSON.parse(folder.read(name)).data);
    expect(save.seed).toBe(1);
    expect(tables.flatMap((scores) => arcadeScores({ scores }))).toEqual(expect.arrayContaining([1, 2]));

    const once = contentsOf(folder.root);
    await restoreBackup(store, backup);
    expect(contentsOf(folder.root)).toEqual(once);
  },
);

describe('a file that cannot be restored', () => {
  const packed = (content: string | Uint8Array) => Buffer.concat([Buffer.from(HEADING), gzipSync(content)]);
  const edited = (from: string, to: string) => (bytes: Buffer) =>
    packed(gunzipSync(bytes.subarray(HEADING.length)).toString().replace(from, to));
  const megabyte = gzipSync(Buffer.alloc(1024 * 1024));

  test.each<[string, (bytes: Buffer) => Uint8Array | string, string]>([
    ['is empty', () => '', 'not a Pentacade backup'],
    ['is a replay', () => gzipSync('{}'), 'not a Pentacade backup'],
    ['is cut short', (bytes) => bytes.subarray(0, -3), 'damaged or cut short'],
    ['has a changed byte', (bytes) => bytes.with(200, bytes[200]! ^ 1), 'damaged or cut short'],
    ['holds something else', () => packed('[]'), 'damaged or cut short'],
    [
      'holds a changed save',
      edited('"seed":1', '"seed":2'),
      'a record in it had a wrong or missing "checksum"',
    ],
    ['names a replay by a path', edited('"replays":{', '"replays":{"../x":""'), 'damaged'],
    ['names a game by a path', edited('"progress":{"galaga"', '"progress":{"../x"'), 'damaged'],
    ['is of a newer kind', () => 'Pentacade backup 2\n', 'newer version'],
    ['holds a newer record', edited('"version":2', '"version":99'), 'newer version'],
    [
      'unpacks without end',
      () => Buffer.concat([Buffer.from(HEADING), ...Array(1000).fill(megabyte)]),
      'larger than 256 MB',
    ],
  ])('because it %s says why', async (_, spoil, cause) => {
    const bytes = await bytesOf((await machine('Ada', [10], 1)).store);
    await expect(readBackup(fileOf(spoil(bytes)))).rejects.toThrow(cause);
  });

  test('because it is huge is not read', async () => {
    const file = fileOf(HEADING);
    truncateSync(file, 257 * 1024 * 1024);
    await expect(readBackup(file)).rejects.toThrow('larger than 256 MB');
  });
});

test('a backup is known by its extension or its first line', async () => {
  const files = [
    fileOf(HEADING, 'notes.txt'),
    fileOf('', 'a.PENTACADE-BACKUP'),
    fileOf('#', 'map.txt'),
    scratchFolder().root,
  ];
  expect(await Promise.all(files.map(isBackupFile))).toEqual([true, true, false, false]);
});

test('Pentathlon results and their scorecards move with a backup, and the better of two bests stays', async () => {
  const best = (card: string, points: number) => ({
    days: [],
    bests: [{ card: card.repeat(16), game: 'taxi', event: 'rush', points }],
  });
  const [there, here] = [await machine('Ada', [], 1), await machine('Ada', [], 2)];
  void there.store.replays.store('a'.repeat(16), Uint8Array.of(7));
  await there.player.addToLogbook(best('a', 900), there.store.replays);
  await here.player.addToLogbook(best('b', 500), here.store.replays);
  await restoreBackup(here.store, await backupOf(there.store));

  const { store, player } = await openStore(here.folder.root);
  expect([player.logbook.data, await store.replays.read('a'.repeat(16))]).toEqual([
    best('a', 900),
    Uint8Array.of(7),
  ]);
});
