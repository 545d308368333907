import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { ScoreBook } from '../../src/model/records/ScoreBook';
import { writeDurably } from '../files/writeDurably';
import { scratchFolder } from '../testing/scratchFolder';
import { makeBackup } from './backup/makeBackup';
import { restoreBackup } from './backup/restoreBackup';
import {
  ARCADE,
  ARCADE_SAVE,
  arcadeScores,
  aSave,
  contentsOf,
  copyReleased,
  countRun,
  earn,
  filesIn,
  openStore,
  reopened,
  sampleData,
  sampleText,
} from './testing/stores';

vi.mock('../files/writeDurably', { spy: true });

afterEach(() => {
  vi.mocked(writeDurably).mockReset();
  vi.useRealTimers();
});

const REPLAY_ID = '0123456789abcdef';
const REPLAY_FILE = `replays/${REPLAY_ID}.pentacade`;
const REPLAY = Buffer.from('a replay');

function failWrites(code: string) {
  vi.mocked(writeDurably).mockRejectedValue(Object.assign(new Error(code), { code }));
}

const mendWrites = () => vi.mocked(writeDurably).mockReset();

test('a first launch says nothing and writes nothing', async () => {
  const folder = scratchFolder();
  const { store, notices } = await openStore(folder.root);
  expect(store.records().profiles).toEqual([{ id: 'first', name: 'Player' }]);
  expect(await store.flush()).toEqual([]);
  expect(notices).toEqual([]);
  expect(readdirSync(folder.root)).toEqual([]);
});

test('changes made during a write share the next one, and the last wins', async () => {
  const folder = scratchFolder();
  const { store, heard } = await openStore(folder.root);
  const first = store.changeSettings({ muted: true });
  await new Promise(setImmediate);
  const rest = Array.from({ length: 50 }, (_, musicVolume) => store.changeSettings({ musicVolume }));

  expect(await Promise.all([first, ...rest])).not.toContain(false);
  expect(vi.mocked(writeDurably).mock.calls.filter(([file]) => file.endsWith('settings.json'))).toHaveLength(
    2,
  );
  expect(JSON.parse(folder.read('settings.json')).data).toMatchObject({ muted: true, musicVolume: 49 });
  await store.flush();
  expect(heard.changes).toBe(0);
});

test('unfinished files are swept up, and nothing else', async () => {
  const folder = scratchFolder();
  folder.write(`${ARCADE_SAVE}.tmp-0123456789abcdef`, '{');
  folder.write('saves/galaga.json.tmp-0123456789abcdef', '{');
  folder.write('saves/notes.tmp-1', 'mine');
  await openStore(folder.root);
  expect(filesIn(folder.root)).toEqual(['saves/notes.tmp-1']);
});

describe('when writes fail', () => {
  test.each([
    ['ENOSPC', 'the disk is full'],
    ['EROFS', 'the disk is read-only'],
    ['EACCES', 'permission is denied'],
  ])('with %s the player is told once, and again when a retry works', async (code, cause) => {
    const folder = scratchFolder();
    const { store, notices } = await openStore(folder.root);
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    store.watch();

    failWrites(code);
    expect(await earn(store, 100)).toBe(false);
    expect(await store.changeSettings({ muted: true })).toBe(false);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(notices.map(({ text }) => text)).toEqual([expect.stringContaining(cause)]);
    expect(arcadeScores(store.records())).toEqual([100]);

    mendWrites();
    await vi.advanceTimersToNextTimerAsync();
    await expect
      .poll(() => notices.at(-1), { timeout: 60_000 })
      .toMatchObject({ subject: notices[0]!.subject, tone: 'news' });
    expect(notices).toHaveLength(2);
    const { scores, settings } = store.records();
    expect(await reopened(folder.root)).toMatchObject({ scores, settings });
  });

  test('a finished run’s save stays until its score is written', async () => {
    const folder = scratchFolder();
    const { store, player } = await openStore(folder.root);
    await player.storeSave(aSave());

    failWrites('ENOSPC');
    expect(await earn(store, 100)).toBe(false);
    expect(await store.clearSave(player.id, ARCADE)).toBe(false);
    expect(existsSync(folder.locate(ARCADE_SAVE))).toBe(true);

    mendWrites();
    expect(await store.flush()).toEqual([]);
    expect(existsSync(folder.locate(ARCADE_SAVE))).toBe(false);
    expect(arcadeScores(await reopened(folder.root))).toEqual([100]);
  });

  test('the replay of a score that was pushed out goes when the retry works, and no sooner', async () => {
    const folder = scratchFolder();
    const { store } = await openStore(folder.root);
    await Promise.all([earn(store, 1, REPLAY_ID), store.replays.store(REPLAY_ID, REPLAY)]);

    failWrites('ENOSPC');
    for (let score = 2; score <= 11; score++) await earn(store, score);
    await store.flush();
    expect(existsSync(folder.locate(REPLAY_FILE))).toBe(true);

    mendWrites();
    await store.flush();
    await store.flush();
    expect(existsSync(folder.locate(REPLAY_FILE))).toBe(false);
  });

  test('flushing lists what would be lost, apart from the size of the window', async () => {
    const { store, notices } = await openStore(scratchFolder().root);
    failWrites('ENOSPC');
    await store.window.store(sampleData('window'));
    expect(notices).toEqual([]);
    await earn(store, 100);
    expect(await store.flush()).toEqual([{ name: 'scores.json', cause: 'the disk is full' }]);

    mendWrites();
    expect(await store.flush()).toEqual([]);
  });
});

describe.skipIf(process.platform === 'win32')('a drive that comes late', () => {
  /** The data folder is a link to a drive that is not there yet. It holds a score of 500, 2 runs and a Classic save. */
  async function withoutDrive() {
    const folder = scratchFolder();
    const { store, player } = await openStore(folder.locate('unplugged'));
    store.profiles.rename(player.id, 'Zoë');
    await Promise.all([
      earn(store, 500),
      countRun(store),
      countRun(store),
      player.storeSave(aSave({ mode: 'classic' })),
    ]);
    await store.changeSettings({ scanlines: true });
    await store.flush();
    symlinkSync(folder.locate('drive'), folder.locate('data'));
    const plugIn = () => renameSync(folder.locate('unplugged'), folder.locate('drive'));
    return { folder, plugIn, ...(await openStore(folder.locate('data'))) };
  }

  test('is merged with what was earned meanwhile, and the page is told', async () => {
    const { folder, plugIn, store, player, heard, notices } = await withoutDrive();
    await Promise.all([
      earn(store, 70),
      countRun(store),
      player.storeSave(aSave()),
      store.changeSettings({ muted: true }),
    ]);
    expect(await store.flush()).not.toEqual([]);

    plugIn();
    expect(await store.flush()).toEqual([]);
    const records = await reopened(folder.locate('drive'));
    expect(arcadeScores(records)).toEqual([500, 70]);
    expect(records.settings).toMatchObject({ muted: true, scanlines: true });
    expect(records.profiles).toEqual([{ id: 'first', name: 'Zoë' }]);
    expect(records.player.progress['galaga']!.totals).toEqual({ runs: 3 });
    expect(records.player.saves.map(({ mode }) => mode)).toEqual(['arcade', 'classic']);
    expect(store.records()).toEqual(records);
    expect(heard.changes).toBeGreaterThan(0);
    expect(notices.at(-1)!.text).toContain('Everything has been saved');
  });

  test('does not count twice what was restored from its own backup meanwhile', async () => {
    const { folder, plugIn, store } = await withoutDrive();
    await restoreBackup(store, await makeBackup((await openStore(folder.locate('unplugged'))).store));
    await countRun(store);
    plugIn();
    await store.flush();
    expect(store.records().player.progress['galaga']!.totals).toEqual({ runs: 3 });
  });

  test('is read before the very next write', async () => {
    const { folder, plugIn, store } = await withoutDrive();
    plugIn();
    expect(await earn(store, 70)).toBe(true);
    expect(arcadeScores(await reopened(folder.locate('drive')))).toEqual([500, 70]);
  });

  test('is not written over by a write that was already waiting for it', async () => {
    const { folder, plugIn, store } = await withoutDrive();
    vi.mocked(writeDurably).mockImplementationOnce((...values) => {
      plugIn();
      return writeDurably(...values);
    });
    expect(await earn(store, 70)).toBe(false);
    expect(await store.flush()).toEqual([]);
    expect(arcadeScores(await reopened(folder.locate('drive')))).toEqual([500, 70]);
  });

  test('keeps the save that loses its slot', async () => {
    const { folder, plugIn, store, player } = await withoutDrive();
    await player.storeSave(aSave({ mode: 'classic', seed: 99 }));
    plugIn();
    await store.flush();
    expect((await reopened(folder.locate('drive'))).player.saves).toMatchObject([{ seed: 99 }]);
    const kept = folder.read('drive/profiles/first/saves/galaga-classic.replaced-1.json');
    expect(JSON.parse(kept).data).toMatchObject(aSave({ mode: 'classic' }));
  });

  test('is merged when it hides a folder that was written in', async () => {
    const folder = scratchFolder();
    const { store } = await openStore(folder.locate('data'));
    await earn(store, 70);
    renameSync(folder.locate('data'), folder.locate('hidden'));
    mkdirSync(folder.locate('data'));
    copyReleased(folder.locate('data'));

    await store.flush();
    const records = await reopened(folder.locate('data'));
    expect(arcadeScores(records)).toEqual(expect.arrayContaining([8800, 70]));
    expect(records.player.saves).toHaveLength(5);
    expect(records.player.profile.settings.lastGame).toBe('taxi');
  });
});

test('two instances on one folder lose nothing of each other’s', async () => {
  const folder = scratchFolder();
  const [{ store: one }, { store: two }] = [await openStore(folder.root), await openStore(folder.root)];
  for (const [index, store] of [one, two, one, two].entries()) {
    await earn(store, index + 1);
    await countRun(store);
    await store.flush();
  }
  const records = await reopened(folder.root);
  expect(arcadeScores(records)).toEqual([4, 3, 2, 1]);
  expect(records.player.progress['galaga']!.totals).toEqual({ runs: 4 });

  await one.flush();
  const settled = contentsOf(folder.root);
  vi.mocked(writeDurably).mockClear();
  for (const store of [two, one]) await store.flush();
  expect(writeDurably).not.toHaveBeenCalled();
  expect(contentsOf(folder.root)).toEqual(settled);
});

test('a page whose copy is stale adds and removes its own rows, and undoes nothing', async () => {
  const folder = scratchFolder();
  const { store } = await openStore(folder.root);
  await earn(store, 70);
  const before = store.records().scores;
  folder.write('scores.json', sampleText('scores'));
  await store.flush();

  const book = new ScoreBook(before);
  book.remove(ARCADE, book.entriesOf(ARCADE)[0]!.id);
  book.enter(ARCADE, { score: 9000, level: 1, date: '2030-01-01' });
  await store.changeScores({ before, after: book.scores });
  expect(arcadeScores(await reopened(folder.root))).toEqual([20200, 9000, 1500]);
});

test('a folder that is removed during play is written again, whole', async () => {
  const folder = scratchFolder();
  const data = folder.locate('data');
  const earlier = await openStore(data);
  await Promise.all([earn(earlier.store, 500), countRun(earlier.store), earlier.player.storeSave(aSave())]);
  earlier.store.profiles.add('Bo');
  await earlier.store.flush();

  const { store } = await openStore(data);
  await Promise.all([earn(store, 70, REPLAY_ID), store.replays.store(REPLAY_ID, REPLAY)]);
  const before = contentsOf(data);
  rmSync(data, { recursive: true });
  expect(await store.flush()).toEqual([]);
  expect(contentsOf(data)).toEqual(before);
  expect(Object.keys(before)).toEqual(expect.arrayContaining([ARCADE_SAVE, REPLAY_FILE, 'scores.json']));
});
