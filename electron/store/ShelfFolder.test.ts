import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratchFolder';
import { makeBackup } from './backup/makeBackup';
import { restoreBackup } from './backup/restoreBackup';
import { ShelfFolder } from './ShelfFolder';
import { openStore } from './testing/stores';

const card: any = {
  game: 'ninja',
  kind: 'map',
  name: 'Yard',
  author: 'Zoë',
  table: { mode: 'campaign', key: 'k' },
  finding: null,
  proof: 'none',
  mark: 'm',
  changedAt: '2030-01-01T00:00:00.000Z',
};
const yard = { id: 'yard', card, origin: '/maps/yard.txt' };

test('a level is there after a restart, and a removed one can be brought back', async () => {
  const { root, locate } = scratchFolder();
  await new ShelfFolder(root).store(yard, Uint8Array.of(1, 2));
  const shelf = new ShelfFolder(root);
  await shelf.remove('yard');
  expect([await shelf.list(), readdirSync(locate('workshop/removed')).length]).toEqual([[], 2]);
  await shelf.restore('yard');
  expect([await shelf.list(), await shelf.read('yard')]).toEqual([[yard], Uint8Array.of(1, 2)]);
});

test('a damaged card costs that card alone, and never its pack', async () => {
  const { root, write } = scratchFolder();
  const shelf = new ShelfFolder(root);
  for (const id of ['a', 'yard']) await shelf.store({ ...yard, id }, Uint8Array.of(1));
  write('workshop/a.json', '{"version":');
  expect(await shelf.list()).toEqual([{ id: 'a', card: null, origin: null }, yard]);
});

test('a draft that is removed while it is still being written stays removed', async () => {
  const { root, locate } = scratchFolder();
  const shelf = new ShelfFolder(root);
  void shelf.store({ ...yard, id: 'draft-yard' }, Uint8Array.of(1));
  await shelf.remove('draft-yard');
  expect([shelf.hasDrafts, readdirSync(locate('workshop'))]).toEqual([false, []]);
});

test('a backup holds the shelf, and keeps both of a level that differs on the two machines', async () => {
  const [from, to] = await Promise.all(
    [scratchFolder(), scratchFolder()].map(async ({ root }) => (await openStore(root)).store),
  );
  await from.shelf.store(yard, Uint8Array.of(1));
  await to.shelf.store(yard, Uint8Array.of(2));
  const backup = await makeBackup(from);
  await restoreBackup(to, backup);
  await restoreBackup(to, backup);
  const packs = await Promise.all(to.shelf.ids.map(async (id) => (await to.shelf.read(id))[0]));
  expect(packs.sort((a, b) => a - b)).toEqual([1, 2]);
});
