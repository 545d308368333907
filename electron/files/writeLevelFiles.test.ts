import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratchFolder';
import { writeLevelFiles } from './writeLevelFiles';

const levelOf = (chosen, ...names) => ({
  folderName: 'level',
  chosen,
  files: names.map((name) => ({ name, content: Buffer.from(name) })),
});

test('one file takes the name that was picked, and several make a folder of it', async () => {
  const { locate, read } = scratchFolder();
  await writeLevelFiles(levelOf('my-map.txt', 'my-map.txt'), locate('yard.txt'));
  await writeLevelFiles(levelOf('a.csv', 'a.csv', 'object/key.png'), locate('story'));
  expect(['yard.txt', 'story/a.csv', 'story/object/key.png'].map(read)).toEqual([
    'my-map.txt',
    'a.csv',
    'object/key.png',
  ]);
});

test('the rest of a level goes beside the file that it was opened by', async () => {
  const { locate, read, write } = scratchFolder();
  write('docks.csv', 'old');
  await writeLevelFiles(levelOf('docks.csv', 'docks.csv', 'gameWeather.csv'), locate('docks.csv'));
  expect(['docks.csv', 'gameWeather.csv'].map(read)).toEqual(['docks.csv', 'gameWeather.csv']);
});

test.each(['../a.csv', 'run.exe', '.bashrc'])('a level with a file named %s writes nothing', async (name) => {
  const { root, locate } = scratchFolder();
  await expect(writeLevelFiles(levelOf(null, 'scene.csv', name), locate('story'))).rejects.toThrow(name);
  expect(readdirSync(root)).toEqual([]);
});
