import { readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { writeDurably } from '../files/writeDurably';
import { scratchFolder } from '../testing/scratchFolder';
import { openStore, sampleData } from './testing/stores';

vi.mock('../files/writeDurably', { spy: true });

afterEach(() => {
  vi.mocked(writeDurably).mockReset();
  vi.useRealTimers();
});

const scores = sampleData('scores');

function failWrites(code: string) {
  vi.mocked(writeDurably).mockRejectedValue(Object.assign(new Error(code), { code }));
}

test('a first launch says nothing and writes nothing', async () => {
  const folder = scratchFolder();
  const { store, notices } = await openStore(folder.root);
  expect(await store.flush()).toEqual([]);
  expect(notices).toEqual([]);
  expect(readdirSync(folder.root)).toEqual([]);
});

test('changes made during a write share the next one, and the last wins', async () => {
  const folder = scratchFolder();
  const { store } = await openStore(folder.root);
  const first = store.scores.store(scores);
  await new Promise(setImmediate);
  const rest = Array.from({ length: 50 }, (_, index) =>
    store.scores.store({ ...scores, lastName: `P${index}` }),
  );

  expect(await Promise.all([first, ...rest])).not.toContain(false);
  expect(vi.mocked(writeDurably).mock.calls.filter(([file]) => file.endsWith('scores.json'))).toHaveLength(2);
  expect(JSON.parse(folder.read('scores.json')).data.lastName).toBe('P49');
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
  ['EACCES', 'permission is denied'],
])('on %s the player is told once, and again when a retry works', async (code, cause) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const folder = scratchFolder();
  const { store, notices } = await openStore(folder.root);
  failWrites(code);
  expect(await store.scores.store(scores)).toBe(false);
  expect(await store.settings.store(sampleData('settings'))).toBe(false);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(notices.map(({ text }) => text)).toEqual([expect.stringContaining(cause)]);
  expect(store.records().scores).toEqual(scores);

  vi.mocked(writeDurably).mockReset();
  await vi.advanceTimersToNextTimerAsync();
  await expect
    .poll(() => notices.at(-1), { timeout: 60_000 })
    .toMatchObject({ subject: notices[0]!.subject, tone: 'news' });
  expect(notices).toHaveLength(2);
  expect((await openStore(folder.root)).store.records()).toEqual(store.records());
});

test('a finished run’s save stays while its score cannot be written, and goes when a retry works', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const folder = scratchFolder();
  const { store } = await openStore(folder.root);
  await store.storeSave('galaga', sampleData('saves/galaga'));
  failWrites('ENOSPC');
  expect(await store.storeScores(scores)).toBe(false);
  expect(await store.storeSave('galaga', null)).toBe(false);
  expect(readdirSync(folder.locate('saves'))).toContain('galaga.json');

  vi.mocked(writeDurably).mockReset();
  await vi.advanceTimersToNextTimerAsync();
  await expect.poll(() => readdirSync(folder.locate('saves')), { timeout: 60_000 }).toEqual([]);
  expect(JSON.parse(folder.read('scores.json')).data).toEqual(scores);
  expect(await store.flush()).toEqual([]);
});

test('flushing lists what would be lost, apart from the size of the window', async () => {
  const { store, notices } = await openStore(scratchFolder().root);
  failWrites('ENOSPC');
  await store.window.store(sampleData('window'));
  expect(notices).toEqual([]);
  await store.scores.store(scores);
  expect(await store.flush()).toEqual([{ name: 'scores.json', cause: 'the disk is full' }]);
  vi.mocked(writeDurably).mockReset();
  expect(await store.flush()).toEqual([]);
});

test('what could not be read back is refused', async () => {
  const { store } = await openStore(scratchFolder().root);
  expect(() => store.scores.storeChecked(null)).toThrow(/"expected": "object"/);
  expect(() =>
    store.game('galaga').save.storeChecked({ ...sampleData('saves/galaga'), game: 'taxi' }),
  ).toThrow(/game/);
  expect(() => store.game('../galaga')).toThrow('There is no game');
  expect(writeDurably).not.toHaveBeenCalled();
});

test('unfinished files are swept up, and nothing else', async () => {
  const folder = scratchFolder();
  folder.write('saves/galaga.json.tmp-0123456789abcdef', '{');
  folder.write('saves/notes.tmp-1', 'mine');
  await openStore(folder.root);
  expect(readdirSync(folder.locate('saves'))).toEqual(['notes.tmp-1']);
});
