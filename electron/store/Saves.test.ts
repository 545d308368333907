import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratchFolder';
import { ARCADE, ARCADE_SAVE, aSave, filesIn, openStore, reopened } from './testing/stores';

const UNUSABLE = 'profiles/first/saves/galaga-arcade.unusable-1.json';
const level = (key: string | null) => ({ key, name: 'A level', content: '{}' });
const fileOf = (save: object) => JSON.stringify({ version: 2, data: save });

async function withSave(save = aSave()) {
  const folder = scratchFolder();
  const opened = await openStore(folder.root);
  await opened.player.storeSave(save);
  await opened.store.flush();
  return { folder, ...opened };
}

test('each game, mode and level has a save of its own, and the latest comes first', async () => {
  const { folder, player } = await withSave();
  const others = [
    aSave({ game: 'taxi' }),
    aSave({ mode: 'classic' }),
    aSave({ mode: '../Classic' }),
    aSave({ level: level('docks') }),
    aSave({ level: level('Docks') }),
    aSave({ level: level('../../x') }),
  ];
  for (const save of others) await player.storeSave(save);
  const again = aSave({ level: level(null), ticks: 700 });
  await player.storeSave(again);

  expect((await reopened(folder.root)).player.saves).toEqual([again, ...others.toReversed()]);
  for (const name of filesIn(folder.root))
    expect(name).toMatch(/^profiles\/first\/(profile|saves\/[a-z0-9-]+)\.json/);
});

test('a save that is cleared does not come back', async () => {
  const { folder, store, player } = await withSave();
  await store.clearSave(player.id, ARCADE);
  await store.flush();
  expect(readdirSync(folder.locate('profiles/first/saves'))).toEqual([]);
});

test('nor does it come back from the good copy of a newer file', async () => {
  const { folder } = await withSave();
  folder.write(ARCADE_SAVE, '{"version":99}');
  await (await openStore(folder.root)).store.clearSave('first', ARCADE);
  expect((await reopened(folder.root)).player.saves).toEqual([]);
});

test.each([
  ['"ticks": 600', '"ticks": 601'],
  ['"mode": "arcade"', '"mode": "arcadf"'],
  ['"seed": 7', '"seed": 8'],
  ['"key": null', '"key": "x"'],
  ['"content": "{}"', '"content": "[]"'],
  ['"snapshot": "{}"', '"snapshot": "[]"'],
])('with %s changed to %s, its good copy comes back', async (from, to) => {
  const save = aSave({ level: level(null) });
  const { folder } = await withSave(save);
  folder.write(ARCADE_SAVE, folder.read(ARCADE_SAVE).replace(from, to));

  const { store, notices } = await openStore(folder.root);
  expect(store.records().player.saves).toEqual([save]);
  expect(notices[0]!.text).toContain('good copy is back in use');
  expect(folder.read('profiles/first/saves/galaga-arcade.damaged-1.json')).toContain(to);
});

test('a rejected save whose copy is its mirror is kept under another name', async () => {
  const { folder, player, notices } = await withSave();
  expect(await player.saves.reject(ARCADE, 'its mode is gone.')).toBeNull();
  expect(notices[0]!.text).toContain(`its mode is gone. It is kept as ${UNUSABLE}`);
  expect(JSON.parse(folder.read(UNUSABLE)).data).toMatchObject(aSave());
  expect((await reopened(folder.root)).player.saves).toEqual([]);
});

test('a rejected save gives way to a copy that differs, once, even after it was stored again', async () => {
  const { folder } = await withSave();
  const bad = aSave({ snapshot: '"bad"' });
  folder.write(ARCADE_SAVE, fileOf(bad));
  await (await openStore(folder.root)).player.storeSave(bad);

  const { player } = await openStore(folder.root);
  expect(await player.saves.reject(ARCADE, 'bad')).toEqual(aSave());
  expect((await reopened(folder.root)).player.saves).toEqual([aSave()]);
  expect(JSON.parse(folder.read(UNUSABLE)).data).toMatchObject(bad);
  expect(await player.saves.reject(ARCADE, 'bad too')).toBeNull();
});

test('once the run has gone on, the copy is a mirror again', async () => {
  const { folder } = await withSave();
  folder.write(ARCADE_SAVE, fileOf(aSave({ ticks: 700 })));
  await (await openStore(folder.root)).player.storeSave(aSave({ ticks: 800 }));
  expect(folder.read(`${ARCADE_SAVE}.bak`)).toBe(folder.read(ARCADE_SAVE));
});

test('a save that crashes twice is set aside, across a restart and a pause', async () => {
  const { folder, player: first } = await withSave();
  await first.saves.countCrash(ARCADE);

  const { store, player, notices } = await openStore(folder.root);
  expect(store.records().player.saves).toEqual([aSave()]);
  await player.storeSave(aSave());
  await player.saves.countCrash(ARCADE);
  expect(store.records().player.saves).toEqual([]);
  expect(notices[0]!.text).toContain(`it crashed the game twice. It is kept as ${UNUSABLE}`);
});

test('a crash is forgiven once the run has been saved further on', async () => {
  const { store, player } = await withSave();
  await player.saves.countCrash(ARCADE);
  await player.storeSave(aSave({ ticks: 1200 }));
  await player.saves.countCrash(ARCADE);
  expect(store.records().player.saves).toHaveLength(1);
});

test('a save that arrives behind a running game is kept when that game next saves', async () => {
  const { folder, store, player } = await withSave();
  folder.write(ARCADE_SAVE, fileOf({ ...aSave({ seed: 99 }), savedAt: '2999-01-01T00:00:00.000Z' }));
  await store.flush();
  await player.storeSave(aSave({ ticks: 1200 }));
  const seeds = filesIn(folder.root)
    .filter((name) => name.includes('.replaced-'))
    .map((name) => JSON.parse(folder.read(name)).data.seed);
  expect(seeds).toContain(99);
});
