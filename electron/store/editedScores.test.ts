import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratchFolder';
import { ARCADE, arcadeScores, earn, openStore, reopened } from './testing/stores';

const row = (score: number, change = {}) => ({
  id: score,
  name: `P${score}`,
  score,
  level: 1,
  date: '2030-01-01',
  ...change,
});
const table = (entries: unknown[], change = {}) => ({ ...ARCADE, entries, ...change });
const textOf = (tables: unknown[], version = 2) => JSON.stringify({ version, data: { tables } }, null, 2);
const lineOf = (text: string, part: string) => text.split('\n').findIndex((line) => line.includes(part)) + 1;

async function open(text: string, copy?: string) {
  const folder = scratchFolder();
  folder.write('scores.json', text);
  if (copy !== undefined) folder.write('scores.json.bak', copy);
  return { folder, ...(await openStore(folder.root)) };
}

test.each([1, 2])(
  'in version %i, a second table for a mode is merged and added rows are sorted',
  async (version) => {
    const tables = [
      table([row(30), row(10), row(50, { id: undefined })]),
      table([row(20, { id: 10 }), row(40)]),
    ];
    const { folder, store, notices } = await open(textOf(tables, version));
    expect(notices).toEqual([]);
    await earn(store, 5);

    const records = await reopened(folder.root);
    expect(arcadeScores(records)).toEqual([50, 40, 30, 20, 10, 5]);
    expect(new Set(records.scores.tables[0]!.entries.map(({ id }) => id)).size).toBe(6);
  },
);

test.each([
  ['name', '', '"name": ""'],
  ['score', '20', '"score": "20"'],
  ['level', 0, '"level": 0'],
  ['date', 'today', '"today"'],
  ['replay', '../x', '"../x"'],
])('a wrong %s costs only its row, and its line is named', async (field, value, written) => {
  const text = textOf([
    table([row(30), row(20, { [field]: value }), row(10)]),
    table([row(7)], { mode: 'classic' }),
  ]);
  const { folder, notices } = await open(text);
  expect(notices[0]!.text).toContain(`"${field}" on line ${lineOf(text, written)}.`);
  expect(folder.read('scores.damaged-1.json')).toBe(text);

  const { store, notices: later } = await openStore(folder.root);
  expect([arcadeScores(store.records()), store.scores.data.tables.length, later]).toEqual([[30, 10], 2, []]);
});

test('a bad table costs only itself, and further faults are named too', async () => {
  const text = textOf([table([row(7)], { game: 'Star Swarm' }), table([row(30), 'a row', row(10)])]);
  const { store, notices } = await open(text);
  expect(arcadeScores(store.records())).toEqual([30, 10]);
  expect(notices[0]!.text).toContain(
    `on line ${lineOf(text, 'Star Swarm')} (see also line ${lineOf(text, 'a row')})`,
  );
});

test('a spoilt row comes back from the good copy, and a row added in the same edit stays', async () => {
  const { store } = await open(
    textOf([table([row(30), row(20, { name: '' }), row(25)])]),
    textOf([table([row(30), row(20)])]),
  );
  expect(arcadeScores(store.records())).toEqual([30, 25, 20]);
});

test.each([
  ['a missing comma', (text: string) => text.replace('"P20",', '"P20"'), '"score": 20', [30, 20, 10]],
  ['a comma too many', (text: string) => text.replace('"P20",', '"P20",,'), ',,', [30, 20, 10]],
  ['a cut', (text: string) => text.slice(0, text.indexOf('"P10"') + 3), '"P1', [30, 20]],
])('after %s every whole row is kept', async (_, spoil, written, scores) => {
  const text = spoil(textOf([table([row(30), row(20), row(10)])]));
  const { folder, notices } = await open(text);
  expect(notices[0]!.text).toContain(`on line ${lineOf(text, written)}.`);
  expect(arcadeScores(await reopened(folder.root))).toEqual(scores);
  expect(folder.read('scores.damaged-1.json')).toBe(text);
});

test('of more than ten rows the best ten stay, and the original is kept', async () => {
  const text = textOf([table(Array.from({ length: 11 }, (_, index) => row(index + 1)))]);
  const { folder, store, notices } = await open(text);
  expect(arcadeScores(store.records())).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
  expect(notices[0]!.text).toContain('more than ten scores');
  expect(folder.read('scores.damaged-1.json')).toBe(text);
});
