import { rmSync, symlinkSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratchFolder';
import { offerPath } from './offerPath';

function folderOf(...names: string[]) {
  const folder = scratchFolder();
  for (const name of names) folder.write(name, name);
  return folder;
}

async function namesOffered(target: string) {
  return (await offerPath(target)).offer.files.map(({ name }) => name);
}

test("offers the chosen file, then its folder's level files, then its subfolders'", async () => {
  const folder = folderOf(
    'z.map',
    'b.CSV',
    'a.png',
    'tax.pdf',
    '._b.csv',
    'art/mill.png',
    'art/old/mill.png',
  );
  const { offer, read } = await offerPath(folder.locate('z.map'));
  expect(offer.chosen).toBe('z.map');
  expect(offer.files.map(({ name }) => name)).toEqual(['z.map', 'b.CSV', 'a.png', 'art/mill.png']);
  expect(offer.files[3]!.bytes).toBe(12);
  expect(new TextDecoder().decode(await read(offer.files[3]!.id))).toBe('art/mill.png');
});

test('every kind of table is offered', async () => {
  const names = ['a.ods', 'a.tsv', 'a.txt', 'a.xls', 'a.xlsm', 'a.xlsx'];
  expect(await namesOffered(folderOf(...names).locate('.'))).toEqual(names);
});

test('a folder is offered with nothing chosen', async () => {
  const { offer } = await offerPath(folderOf('route/objects.csv').locate('route'));
  expect(offer).toMatchObject({ folderName: 'route', chosen: null, files: [{ name: 'objects.csv' }] });
});

test.skipIf(process.platform === 'win32')('only a link that the player picked is followed', async () => {
  const folder = folderOf('level/map.txt', 'private/diary.txt');
  symlinkSync(folder.locate('private'), folder.locate('level/folder'));
  symlinkSync(folder.locate('private/diary.txt'), folder.locate('level/link.txt'));
  expect(await namesOffered(folder.locate('level/map.txt'))).toEqual(['map.txt']);
  expect(await namesOffered(folder.locate('level/link.txt'))).toEqual(['link.txt', 'map.txt']);
  expect((await offerPath(folder.locate('level'))).offer.links).toEqual(['folder', 'link.txt']);
  expect((await offerPath(folder.locate('level/link.txt'))).offer.links).toEqual(['folder']);
});

test('a crowded folder gives a bounded list that still has the tables', async () => {
  const pictures = Array.from({ length: 2100 }, (_, index) => `${index}.png`);
  const names = await namesOffered(folderOf(...pictures, 'objects.csv', 'weather.csv').locate('objects.csv'));
  expect(names).toHaveLength(2000);
  expect(names.slice(0, 2)).toEqual(['objects.csv', 'weather.csv']);
});

test('a missing file is named, with the cause', async () => {
  await expect(offerPath(scratchFolder().locate('map.txt'))).rejects.toThrow(
    'map.txt could not be opened: there is no such file or folder.',
  );
});

test('reading refuses an unknown id, and a file that has since grown huge or gone', async () => {
  const folder = folderOf('map.txt');
  const { read } = await offerPath(folder.locate('map.txt'));
  await expect(read(1)).rejects.toThrow('not among those');
  truncateSync(folder.locate('map.txt'), 33 * 1024 * 1024);
  await expect(read(0)).rejects.toThrow('map.txt could not be opened: it is larger than 32 MB.');
  rmSync(folder.locate('map.txt'));
  await expect(read(0)).rejects.toThrow('no such file');
});
