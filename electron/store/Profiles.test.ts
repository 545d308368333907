import { cpSync, existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_PROFILES } from '../../src/model/records/Profile';
import { scratchFolder } from '../testing/scratchFolder';
import { arcadeScores, aSave, countRun, earn, openStore, reopened } from './testing/stores';

const namesIn = ({ profiles }: { profiles: readonly { name: string }[] }) => profiles.map(({ name }) => name);

/** Player has a score, a run, a save and an assist. Then Bo is added. */
async function withTwo() {
  const folder = scratchFolder();
  const { store, player } = await openStore(folder.root);
  await Promise.all([earn(store, 70), countRun(store), player.storeSave(aSave())]);
  await player.change({ lastName: 'Kit', settings: { invincible: true } });
  expect(store.profiles.add(' Bo ')).toBeNull();
  await store.flush();
  return { folder, store };
}

test('a new profile plays at once, with nothing of another’s but the top tens', async () => {
  const records = await reopened((await withTwo()).folder.root);
  expect(namesIn(records)).toEqual(['Player', 'Bo']);
  expect(records.player).toMatchObject({
    profile: { lastName: 'Bo', settings: { invincible: false } },
    saves: [],
  });
  expect(records.player.progress).toEqual({});
  expect(arcadeScores(records)).toEqual([70]);
});

test('switching back finds everything, and is remembered', async () => {
  const { folder, store } = await withTwo();
  store.profiles.switchTo('first');
  await store.flush();
  expect((await reopened(folder.root)).player).toMatchObject({
    profile: { name: 'Player', lastName: 'Kit', settings: { invincible: true } },
    progress: { galaga: { totals: { runs: 1 } } },
    saves: [aSave()],
  });
});

test('a renamed profile keeps its records, signs with its new name, and frees its old one', async () => {
  const { folder, store } = await withTwo();
  const { id } = store.profiles.playing;
  expect([store.profiles.rename(id, 'BO'), store.profiles.rename(id, 'Cy')]).toEqual([null, null]);
  expect(store.records().player).toMatchObject({ id, profile: { lastName: 'Cy' } });
  expect(store.profiles.add('Bo')).toBeNull();
  await store.flush();
  expect(namesIn(await reopened(folder.root))).toEqual(['Player', 'Cy', 'Bo']);
});

test.each([
  ['  ', 'needs a name'],
  ['bO', 'already a profile called Bo'],
])('the name %j is refused', async (name, problem) => {
  const { store } = await withTwo();
  expect([store.profiles.add(name), store.profiles.rename('first', name)]).toEqual([
    expect.stringContaining(problem),
    expect.stringContaining(problem),
  ]);
  expect(namesIn(store.records())).toEqual(['Player', 'Bo']);
});

test('any name is safe, up to the limit on profiles', async () => {
  const folder = scratchFolder();
  const { store } = await openStore(folder.root);
  const names = ['../..', 'CON', '雪', '李', '<b>x</b>', 'a/b\\c:', '.', '__proto__'];
  while (names.length < MAX_PROFILES - 1) names.push(`P${names.length}`);
  for (const name of names) expect(store.profiles.add(name)).toBeNull();
  expect(store.profiles.add('One more')).toContain(`room for ${MAX_PROFILES}`);
  await store.flush();
  expect(namesIn(await reopened(folder.root))).toEqual(['Player', ...names]);
  for (const { id } of store.profiles.all) expect(id).toMatch(/^[a-z0-9-]+$/);
});

test('a deleted profile’s files are set aside and its scores stay, but the last is never deleted', async () => {
  const { folder, store } = await withTwo();
  store.profiles.switchTo('first');
  expect(await store.profiles.delete('first')).toBeNull();
  expect(await store.profiles.delete(store.profiles.playing.id)).toContain('only profile');
  await store.flush();

  const records = await reopened(folder.root);
  expect([namesIn(records), arcadeScores(records)]).toEqual([['Bo'], [70]]);
  expect(existsSync(folder.locate('profiles/first'))).toBe(false);

  cpSync(folder.locate('deleted-profiles/first-1'), folder.locate('profiles/first-1'), { recursive: true });
  expect((await openStore(folder.root, 'Player')).store.records().player.saves).toEqual([aSave()]);
});

test('a launch chooses a profile by its name in any capitals, and adds one that is new', async () => {
  const { folder } = await withTwo();
  const known = await openStore(folder.root, 'PLAYER');
  expect([known.player.id, known.notices]).toEqual(['first', []]);
  await known.store.flush();

  const { store, player, notices } = await openStore(folder.root, 'Cy');
  expect([player.name, notices[0]!.text]).toEqual(['Cy', expect.stringContaining('has been added')]);
  await store.flush();
  expect((await reopened(folder.root)).player.profile.name).toBe('Cy');
});

test('settings that change on disk do not change who is playing', async () => {
  const { folder, store } = await withTwo();
  await (await openStore(folder.root, 'Player')).store.flush();
  await store.flush();
  expect(store.profiles.playing.name).toBe('Bo');
});
