// An adventure from before lines and settings could keep its notes under any heading, and in any other sheet.
import * as XLSX from '@e965/xlsx';
import { expect, it } from 'vitest';
import { folderOf, sourceOf, textsOf, type Story } from '../testing/play';
import { rules } from '../testing/shipped';
import { adventureOf } from './adventureOf';

const reader = rules.levelReader!;
const PLAIN = {
  scenes: [{ East: 2 }, { Ending: 'Home.' }],
  objects: [{ Place: 1 }],
  creatures: [{ Place: 1 }],
};
const KEY = (await reader.read(folderOf(textsOf(PLAIN)))).level.key;

function asWorkbook(texts: Record<string, string | undefined>) {
  const book = XLSX.utils.book_new();
  for (const [name, text] of Object.entries(texts))
    if (text) XLSX.utils.book_append_sheet(book, XLSX.read(text, { type: 'string' }).Sheets.Sheet1!, name);
  return sourceOf({ 'a.xlsx': new Uint8Array(XLSX.write(book, { type: 'array' })) }, 'a.xlsx');
}

const readBothWays = (texts: Record<string, string | undefined>) =>
  Promise.all([folderOf(texts), asWorkbook(texts)].map((source) => reader.read(source)));

const withLast = (table: keyof typeof PLAIN, cells: Record<string, string>): Story => ({
  ...PLAIN,
  [table]: [...PLAIN[table].slice(0, -1), { ...PLAIN[table].at(-1), ...cells }],
});

it.each([
  ['scenes', 'Outcome', 'bad'],
  ['scenes', 'Checkpoint', 'yes'],
  ['scenes', 'Backdrop', 'hills'],
  ['objects', 'At', 'N'],
  ['creatures', 'Tell', 'the secret'],
  ['creatures', 'Feint', 'left'],
] as const)(
  'in three tables, the %s column %s is notes, whatever it holds',
  async (table, heading, value) => {
    for (const cells of [
      { [heading]: value },
      { [heading]: 'to do: a/b', [heading.toUpperCase()]: 'again' },
    ]) {
      for (const { level, warnings } of await readBothWays(textsOf(withLast(table, cells)))) {
        expect(level.key).toBe(KEY);
        expect(warnings[0]).toContain(`the column "${heading}" is taken as notes`);
      }
    }
  },
);

it('a row with nothing but such a note is no row', async () => {
  const texts = { ...textsOf(PLAIN), Object: 'Id,Name,Place,At\n1,Object 1,1,\n,,,more to come' };
  for (const { level } of await readBothWays(texts)) expect(level.key).toBe(KEY);
});

it('a heading that is nearly one of those gets no warning', async () => {
  const { warnings } = await reader.read(folderOf(textsOf(withLast('objects', { Art: 'to draw' }))));
  expect(warnings).toEqual([]);
});

it.each([{ lines: [] }, { settings: {} }])(
  'even an empty table turns those columns on: %j',
  async (extra) => {
    for (const { level, warnings } of await readBothWays(
      textsOf({ ...withLast('objects', { At: 'N' }), ...extra }),
    ))
      expect([adventureOf(level).item(1).side, warnings]).toEqual(['north', []]);
  },
);

it.each([{ Line: 'When,Text\nMonday,Write the ending' }, { Setting: 'Setting,Value\nPeriod,1920s' }])(
  'notes that are headed like a later table stay notes: %j',
  async (notes) => {
    for (const { level, warnings } of await readBothWays({
      ...textsOf(withLast('objects', { At: 'N' })),
      ...notes,
    }))
      expect([level.key, warnings[0]]).toEqual([KEY, expect.stringContaining('it was passed over')]);
  },
);

it('an unknown setting among known ones is named in a warning', async () => {
  const { level, warnings } = await reader.read(
    folderOf(textsOf({ ...PLAIN, settings: { Author: 'A', Titel: 'B' } })),
  );
  expect([level.key, warnings]).toEqual([
    KEY,
    [
      expect.stringContaining(
        'setting.csv, row 3, column 1 (Setting): "Titel" is ignored, since it is not Title',
      ),
    ],
  ]);
});

it('a stored level keeps the columns that were read when it was stored', async () => {
  const { level } = await reader.read(
    folderOf(textsOf({ ...withLast('objects', { At: 'N' }), settings: {} })),
  );
  const stored = JSON.parse(JSON.stringify(level));
  delete stored.content.tables.Setting;
  expect(adventureOf(stored).item(1).side).toBe('north');
});
