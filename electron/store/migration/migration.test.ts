import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readRecord } from '../../../src/model/records/readRecord';
import { SAVED_RUN_FORMAT } from '../../../src/model/records/SavedRun';
import { writeDurably } from '../../files/writeDurably';
import { scratchFolder } from '../../testing/scratchFolder';
import {
  ARCADE,
  aSave,
  contentsOf,
  copyReleased,
  filesIn,
  GAMES,
  openStore,
  RELEASED,
  reopened,
  sampleData,
  sampleText,
} from '../testing/stores';

vi.mock('../../files/writeDurably', { spy: true });
vi.mock('node:fs', { spy: true });

afterEach(() => {
  vi.mocked(writeDurably).mockReset();
  vi.mocked(renameSync).mockReset();
});

const released = (name: string) => readFileSync(path.join(RELEASED, name), 'utf8');
const dataOf = (name: string) => JSON.parse(released(`data/${name}.json`)).data;
const saveIn = (text: string) => (readRecord(text, SAVED_RUN_FORMAT) as any).data;
const oldSave = (change = {}) =>
  JSON.stringify({ version: 1, data: { ...sampleData('saves/galaga', 1), ...change } });
const textsOf = (notices: { text: string }[]) => notices.map(({ text }) => text);

function withSamples() {
  const folder = scratchFolder();
  cpSync(path.join(import.meta.dirname, '../samples/v1'), folder.root, { recursive: true });
  return folder;
}

function expectSamplesIn({ scores, settings, player }: Awaited<ReturnType<typeof reopened>>) {
  expect(scores.tables).toEqual(sampleData('scores', 1).tables);
  expect({ ...settings, ...player.profile.settings }).toMatchObject(sampleData('settings', 1));
  expect(player).toMatchObject({ profile: { name: 'Zoë', lastName: 'Zoë' }, saves: [aSave()] });
  expect(player.progress).toEqual({ galaga: sampleData('progress/galaga', 1) });
}

const refuse = () => {
  throw Object.assign(new Error('EROFS'), { code: 'EROFS' });
};

test('the released data folder opens whole, and a second launch changes nothing', async () => {
  const folder = scratchFolder();
  copyReleased(folder.root);
  const { store, notices } = await openStore(folder.root);
  const { scores, settings, profiles, player } = store.records();
  expect(notices).toEqual([]);

  expect(profiles).toEqual([{ id: 'first', name: dataOf('scores').lastName }]);
  expect(scores.tables).toMatchObject(dataOf('scores').tables);
  expect({ ...settings, ...player.profile.settings }).toEqual({
    ...dataOf('settings'),
    gamepads: true,
    deadZonePercent: 25,
    rewind: true,
    hasSeenRewindWarning: false,
  });
  for (const { id } of GAMES) {
    expect(player.progress[id]).toEqual(dataOf(`progress/${id}`));
    expect(player.saves).toContainEqual(saveIn(released(`data/saves/${id}.json`)));
    expect(folder.read(`before-profiles/saves/${id}.json`)).toBe(released(`data/saves/${id}.json`));
  }
  const { replays } = JSON.parse(released('expected.json'));
  for (const { replay, ticks } of scores.tables.flatMap(({ entries }) => entries)) {
    expect(ticks).toBe(replays[`data/replays/${replay}.pentacade`].ticks);
  }
  expect(filesIn(folder.root).filter((name) => /^(saves|progress)\//.test(name))).toEqual([]);

  const migrated = contentsOf(folder.root);
  expect(await reopened(folder.root)).toEqual(store.records());
  expect(contentsOf(folder.root)).toEqual(migrated);
});

test('a launch that is cut off after any one write or move is finished by the next', async () => {
  const { writeDurably: write } = await vi.importActual<any>('../../files/writeDurably');
  const { renameSync: rename } = await vi.importActual<any>('node:fs');
  for (let steps = 0, wasCut = true; wasCut; steps++) {
    const folder = withSamples();
    let left = steps;
    vi.mocked(writeDurably).mockImplementation(async (...values) =>
      left-- > 0 ? write(...values) : refuse(),
    );
    vi.mocked(renameSync).mockImplementation((...values) => (left-- > 0 ? rename(...values) : refuse()));
    await (await openStore(folder.root)).store.flush();
    wasCut = left < 0;

    left = Infinity;
    const { store, notices } = await openStore(folder.root);
    expectSamplesIn(store.records());
    expect([notices, filesIn(folder.root).filter((name) => /^saves|replaced/.test(name))]).toEqual([[], []]);
  }
}, 30_000);

test('a read-only old folder opens whole, with no complaint until something would be lost', async () => {
  const folder = withSamples();
  const before = contentsOf(folder.root);
  vi.mocked(writeDurably).mockImplementation(async () => refuse());
  vi.mocked(renameSync).mockImplementation(refuse);
  const { store, player, notices } = await openStore(folder.root);
  expectSamplesIn(store.records());
  expect([await store.flush(), notices, contentsOf(folder.root)]).toEqual([[], [], before]);

  await player.change({ lastName: 'Kit', settings: { bindings: {} } });
  await player.storeSave(aSave({ ticks: 900 }));
  expect(await store.flush()).toHaveLength(2);

  vi.mocked(writeDurably).mockReset();
  vi.mocked(renameSync).mockReset();
  expect(await store.flush()).toEqual([]);
  const { profile, saves } = (await reopened(folder.root)).player;
  expect([profile.lastName, profile.settings.bindings, saves[0]!.ticks]).toEqual(['Kit', {}, 900]);
});

test('an old save that cannot be moved is taken in once, and stays finished', async () => {
  const folder = withSamples();
  vi.mocked(renameSync).mockImplementation(refuse);
  const { store } = await openStore(folder.root);
  expectSamplesIn(store.records());
  await store.clearSave('first', ARCADE);
  expect((await reopened(folder.root)).player.saves).toEqual([]);
  expect(folder.read('saves/galaga.json')).toBe(sampleText('saves/galaga', 1));

  vi.mocked(renameSync).mockReset();
  expect((await reopened(folder.root)).player.saves).toEqual([]);
  expect(existsSync(folder.locate('saves/galaga.json'))).toBe(false);
});

test('an old save that is copied in later is the latest, each time, and the one that it replaces is kept', async () => {
  const folder = withSamples();
  const text = released('saves/galaga-Hive.json');
  for (const seed of [1, 2]) {
    const { player } = await openStore(folder.root);
    await player.storeSave(aSave({ mode: saveIn(text).mode, seed }));
    await player.storeSave(aSave({ game: 'taxi' }));
    folder.write('saves/galaga.json', text);
    expect((await reopened(folder.root)).player.saves[0]).toEqual(saveIn(text));
    const kept = folder.read(`profiles/first/saves/galaga-${saveIn(text).mode}.replaced-${seed}.json`);
    expect(JSON.parse(kept).data.seed).toBe(seed);
  }
});

test('old files that turn up during play go to the first profile, whoever is playing', async () => {
  const folder = scratchFolder();
  const { store, heard } = await openStore(folder.root, 'Bo');
  await store.flush();
  cpSync(withSamples().root, folder.root, { recursive: true });
  await store.flush();
  expect([store.profiles.playing.name, heard.changes > 0]).toEqual(['Bo', true]);
  store.profiles.switchTo('first');
  expectSamplesIn(store.records());
  await store.flush();
});

test('with the first profile deleted, they go to the playing one', async () => {
  const folder = scratchFolder();
  const { store } = await openStore(folder.root, 'Bo');
  await store.profiles.delete('first');
  folder.write('saves/galaga.json', oldSave());
  await store.flush();
  expect(store.records().player).toMatchObject({ profile: { name: 'Bo' }, saves: [aSave()] });
});

test.each([
  ['cut short', oldSave().slice(0, 50)],
  ['of another game', oldSave({ game: 'taxi' })],
  ['of an unknown mode', oldSave({ mode: 'arcadf' })],
  ['of another snapshot', oldSave({ snapshot: '[]' })],
])('an old save that is %s is set aside, and its good copy taken', async (_, text) => {
  const folder = scratchFolder();
  folder.write('saves/galaga.json', text);
  folder.write('saves/galaga.json.bak', oldSave());
  const { store, notices } = await openStore(folder.root);
  expect(store.records().player.saves).toEqual([aSave()]);
  expect(textsOf(notices)).toEqual([expect.stringMatching(/^saves\/galaga\.json.*good copy is back/)]);
  expect(folder.read('saves/galaga.damaged-1.json')).toBe(text);
});

test('where an old save and its copy differ in what has no checksum, both are tried, the copy first', async () => {
  const folder = scratchFolder();
  folder.write('saves/galaga.json', oldSave({ seed: 8 }));
  folder.write('saves/galaga.json.bak', oldSave());
  await openStore(folder.root);
  const { store, player } = await openStore(folder.root);
  expect(store.records().player.saves).toEqual([aSave()]);
  expect(await player.saves.reject(ARCADE, 'wrong')).toEqual(aSave({ seed: 8 }));
});

test('an old file from a newer version is untouched, and its copy is taken once', async () => {
  const folder = scratchFolder();
  folder.write('saves/galaga.json', '{"version":99}');
  folder.write('saves/galaga.json.bak', oldSave());
  const before = contentsOf(folder.locate('saves'));
  const { store, notices } = await openStore(folder.root);
  expect(store.records().player.saves).toEqual([aSave()]);
  expect(textsOf(notices)).toEqual([expect.stringContaining('newer version')]);

  await store.clearSave('first', ARCADE);
  expect((await reopened(folder.root)).player.saves).toEqual([]);
  expect(contentsOf(folder.locate('saves'))).toEqual(before);
});

test('an old file that cannot be read is taken in when it can be', async () => {
  const folder = scratchFolder();
  mkdirSync(folder.locate('saves/galaga.json'), { recursive: true });
  const { store, notices } = await openStore(folder.root);
  expect(textsOf(notices)).toEqual([expect.stringContaining('saves/galaga.json could not be read')]);

  rmSync(folder.locate('saves/galaga.json'), { recursive: true });
  folder.write('saves/galaga.json', oldSave());
  await store.flush();
  expect(store.records().player.saves).toEqual([aSave()]);
});

test('old side files are merged in', async () => {
  const folder = withSamples();
  const side = (stem: string, change: object) =>
    folder.write(
      `${stem}.v1.json`,
      JSON.stringify({ version: 1, data: { ...sampleData(stem, 1), ...change } }),
    );
  const entries = [{ id: 1, name: 'Kit', score: 9000, level: 1, date: '2030-01-01' }];
  side('scores', { lastName: 'Kit', tables: [{ ...ARCADE, entries }] });
  side('settings', { musicVolume: 5, invincible: true });
  side('progress/galaga', { bests: { stage: 9 }, goals: {} });
  side('saves/galaga', { seed: 8 });
  await openStore(folder.root);

  const { scores, settings, player } = await reopened(folder.root);
  expect([scores.tables[0]!.entries.length, settings.musicVolume]).toEqual([3, 5]);
  expect(player).toMatchObject({
    profile: { name: 'Kit', settings: { invincible: true } },
    progress: { galaga: { ...sampleData('progress/galaga', 1), bests: { stage: 9 } } },
    saves: [{ seed: 8 }],
  });
});

test('an old side file that says a run is over outranks its save', async () => {
  const folder = withSamples();
  folder.write('saves/galaga.v1.json', '{"version":1,"data":null}');
  expect((await reopened(folder.root)).player.saves).toEqual([]);
  expect(filesIn(folder.locate('before-profiles/saves'))).toEqual(['galaga.json', 'galaga.v1.json']);
});
