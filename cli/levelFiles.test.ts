import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../electron/testing/scratchFolder';
import { ALL_RULES } from '../src/model/games';
import { checkCommand } from './levelFiles';

const MAP = '16,-1,18\n';
const ROUTE = 'TAXI,500,600\nPASSENGER,280,-100,2,280,7000,0\n';
const [SCENE, OBJECT, CREATURE] = ['scene', 'object', 'creature'].map((table) =>
  readFileSync(`assets/adventures/template/${table}.csv`, 'utf8'),
);
const WORKBOOK = readFileSync('assets/adventures/template.xlsx');

function check(files, opened: string) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries<any>(files)) folder.write(name, content);
  return checkCommand([folder.locate(opened)], ALL_RULES);
}

test.each([
  ['map', 'maze.map', { 'maze.map': MAP }],
  ['map', 'gameObjects.csv', { 'gameObjects.csv': MAP }],
  ['route', 'docks.txt', { 'docks.txt': ROUTE }],
  ['route', 'object.csv', { 'object.csv': ROUTE }],
  ['route', 'docks.xlsx', { 'docks.xlsx': ROUTE }],
  ['route', '.', { 'gameObjects.csv.txt': ROUTE, 'read me.txt': 'Hello' }],
  ['route', '.', { 'docks.csv': ROUTE, 'notes.csv': 'Hello' }],
  ['route', 'sky.txt', { 'docks.csv': ROUTE, 'sky.txt': 'RAINING,0,9' }],
  ['adventure', 'story', { story: WORKBOOK }],
  ['adventure', 'story.csv', { 'story.csv': WORKBOOK }],
  ['adventure', '.', { 'scenes.txt': SCENE, 'objects.txt': OBJECT, 'creatures.txt': CREATURE }],
  ['adventure', 'objects.csv', { 'scenes.csv': SCENE, 'objects.csv': OBJECT, 'creatures.csv': CREATURE }],
  ['adventure', 'Sheet2.csv', { 'Sheet1.csv': SCENE, 'Sheet2.csv': OBJECT, 'Sheet3.csv': CREATURE }],
])('a %s is known by its content, opened as %s', async (kind, opened, files) => {
  expect(await check(files, opened)).toMatchObject({ kind, warnings: [] });
});

test.each([
  ['rooms.csv', SCENE, 'it has no object.csv. An adventure needs'],
  ['objects.csv', 'Id,Name,Place,Strength\n1,Taxi,2,3\n2,Bus,1,1', 'it has no scene.csv. An adventure needs'],
  ['people.csv', 'Id,Name\n1,Ada', "which of an adventure's tables it is"],
  ['docks.txt', `${ROUTE}COIN,x,5`, 'row 3, column 2 (x): "x" is not a number'],
  ['gameObjects.csv', ',500,600\n,280,-100', 'each row of a route begins with a word'],
  ['maze.csv', `${MAP}13,13`, 'this row is ragged'],
  ['story.zip', WORKBOOK.subarray(0, 900), 'it is a zip archive. Unpack it'],
])("a mistake in %s gets its own game's message", async (name, content, message) => {
  await expect(check({ [name]: content }, name)).rejects.toThrow(message);
});
