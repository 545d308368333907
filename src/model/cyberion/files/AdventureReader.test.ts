import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import fs from 'node:fs';
import path from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { autoplay, folderOf, sourceOf, textsOf, type Story } from '../testing/play';
import { ADVENTURES, rules, tablesIn } from '../testing/shipped';
import { adventureOf } from './adventureOf';

const reader = rules.levelReader!;
const TEMPLATE = tablesIn('template');
const WORKBOOK = new Uint8Array(fs.readFileSync(path.join(ADVENTURES, 'template.xlsx')));
const PNG = new Uint8Array(fs.readFileSync(path.join(ADVENTURES, 'pictures/creature/cat.png')));

const readStory = (story: Story, more = {}) => reader.read(folderOf(textsOf(story), more));
const readWorkbook = (bytes: Uint8Array, name = 'a.xlsx') => reader.read(sourceOf({ [name]: bytes }, name));
const edited = (part: string, edit: (xml: string) => string) => {
  const parts = unzipSync(WORKBOOK);
  return zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]!))) }, { level: 1 });
};

it('the template plays from .xlsx and from CSV with the same result', async () => {
  const [fromCsv, fromWorkbook] = [await reader.read(folderOf(TEMPLATE)), await readWorkbook(WORKBOOK)];
  expect(fromWorkbook.facts()).toEqual(fromCsv.facts());
  expect([fromWorkbook.level.key, fromWorkbook.warnings]).toEqual([fromCsv.level.key, []]);
  expect(autoplay(fromCsv.level, 1).outcome).toBe('won');
  expect(autoplay(fromWorkbook.level, 1).snapshot()).toEqual(autoplay(fromCsv.level, 1).snapshot());
});

it.each([
  [['a.XLSX'], 'a.XLSX', 'surely'],
  [['a.xls'], 'a.xls', 'surely'],
  [['a.ods'], 'a.ods', 'surely'],
  [['Object.CSV'], 'Object.CSV', 'surely'],
  [['scene.csv'], undefined, 'surely'],
  [['a.xlsx', '~$a.xlsx'], undefined, 'maybe'],
  [['objects.csv'], 'objects.csv', 'no'],
  [['scene.csv', 'route.csv'], 'route.csv', 'no'],
])('of %j with %s chosen, it claims: %s', (names, chosen, claim) => {
  expect(reader.claims(sourceOf(Object.fromEntries(names.map((name) => [name, ''])), chosen))).toBe(claim);
});

describe('tables as people save them', () => {
  const CLEAN = 'Id,Name,East,Open,Have\n1,Café 静,2,E,1\n2,"مدينة, ב",,,';
  const keyOf = async (Scene) =>
    (await reader.read(folderOf({ Scene, Object: 'Id,Name\n1,Key', Creature: '' }))).level.key;

  it.each([
    ['columns in any order and case', ' HAVE ,open,east,name,ID\n1,east,2,Café 静,1\n0,,0,"مدينة, ב",2'],
    ['semicolons and Windows line ends', 'Id;Name;East;Open;Have\r\n1;Café 静;2.0;e;1\r\n2;مدينة, ב;-;;\r\n'],
    ['a title, a comment and empty rows', `My story\n\n${CLEAN.replace('\n', '\n# the start\n,,\n')}`],
    [
      'rows in another order, and a column of notes',
      'Id,Name,East,Open,Have,Notes\n2,"مدينة, ב"\n1,Café 静,2,E,1,hm',
    ],
    ['a row of totals', `${CLEAN}\nTotal,,2`],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ])('%s read like a clean file', async (_, text) => expect(await keyOf(text)).toBe(await keyOf(CLEAN)));

  it('need only Id and Name', async () => {
    const { level } = await readStory({ objects: [{}], creatures: [{}] });
    expect(adventureOf(level).item(1)).toMatchObject({ place: null, strength: 0, appearance: 'dot' });
  });

  it('never crash the reader, whatever they hold', async () => {
    const cell = fc.oneof(fc.constantFrom('', '1', '2', 'N', '-1', '"'), fc.string());
    const table = (text: string) =>
      fc
        .array(fc.array(cell, { maxLength: 9 }), { maxLength: 3 })
        .map((rows) => [text.split('\n')[0], ...rows].join('\n'));
    const tables = fc.record({
      Scene: table(TEMPLATE.Scene),
      Object: table(TEMPLATE.Object),
      Creature: table(TEMPLATE.Creature),
    });
    await fc.assert(
      fc.asyncProperty(tables, async (texts) => {
        const outcome = await reader.read(folderOf(texts)).then(
          (read) => read.facts(),
          (error) => error.message,
        );
        if (typeof outcome === 'string') expect(outcome).toMatch(/^(scene|object|creature)\.csv/);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('a bad table is refused with its row, column and cause', () => {
  it.each([
    [{ scenes: [{}, { North: 9 }] }, 'scene.csv, row 3, column 3 (North): there is no scene 9.'],
    [{ scenes: [{ Open: 'N', Have: 4 }] }, 'scene.csv, row 2, column 4 (Have): there is no object 4.'],
    [{ objects: [{ Place: 5 }] }, 'object.csv, row 2, column 3 (Place): there is no scene 5.'],
    [{ creatures: [{ Give: 2 }] }, 'creature.csv, row 2, column 3 (Give): there is no object 2.'],
    [{ scenes: [{}, { Id: 1 }] }, 'row 3, column 1 (Id): row 2 already has the id 1.'],
    [{ scenes: [{ Id: '' }] }, '(Id): every row needs an id'],
    [{ scenes: [{ Name: '' }] }, '(Name): every row needs a name'],
    [{ scenes: [{ East: 'two' }] }, '(East): "two" is not a number.'],
    [{ scenes: [{ Open: 'up' }] }, '(Open): "up" is not N, E, S or W.'],
    [{ scenes: [{ Open: 'N' }] }, 'Have needs the id of an object'],
    [{ scenes: [{ Sky: 'green' }] }, '(Sky): "green" is not one of dusk,'],
    [{ objects: [{ Appearance: 6 }] }, '(Appearance): 6 is not from 0 to 5.'],
    [{ objects: [{ Colour: 'red' }] }, '(Colour): "red" is not a colour'],
    [{ objects: [{ KillFrom: 5, KillTo: 4 }] }, '(KillTo): 4 is below KillFrom, 5.'],
    [{ creatures: [{ Attack: 11 }] }, '(Attack): 11 is not from 0 to 10.'],
    [{ scenes: [{ north: 1, North: 1 }] }, 'column 4: column 3 is also headed "North".'],
    [{ scenes: [] }, 'scene.csv has no scenes.'],
    [{ creatures: [{ Resource: '../../secret' }] }, '(Resource): "../../secret" is a path.'],
    [{ scenes: [{ AtEast: 'C:\\mill' }] }, '(AtEast): "C:\\mill" is a path.'],
  ])('%j', (story, message) => expect(readStory(story as Story)).rejects.toThrow(message));

  it.each([
    ['1,Beach', 'scene.csv, row 1: the table needs a row of headings'],
    ['Id,Name\n1,Beach, with sand', 'scene.csv, row 2, column 3: this cell has no heading.'],
    [`Id,Name\n${'1,a\n'.repeat(10_001)}`, 'more than 10,000 rows'],
    [`Id,Name\n${'1,a\n'.repeat(20_000)}`, 'more than 10,000 rows'],
  ])('text %#', (Scene, message) =>
    expect(reader.read(folderOf({ ...TEMPLATE, Scene }))).rejects.toThrow(message),
  );

  it('as is a folder that lacks a table', () =>
    expect(reader.read(sourceOf({ 'scene.csv': TEMPLATE.Scene }))).rejects.toThrow(
      'tale: it has no object.csv.',
    ));
});

it('warns of what is probably a slip', async () => {
  const { warnings } = await readStory({
    scenes: [{ Have: 1 }, { Open: 'N', Have: 1 }],
    objects: [{ Strenght: 1, Notes: '' }],
    creatures: [{}],
  });
  expect(warnings.map((warning) => warning.split(': ')[1])).toEqual([
    'the column "Strenght" is ignored. Should it be Strength?',
    'Open names no direction, so nothing is locked.',
    'there is no way north to lock.',
    'with no Place, it is never met.',
    'no scene has an Ending, so it cannot be won.',
  ]);
});

it('warns of n/a once a column, but not of a dash or "none"', async () => {
  const { warnings } = await readStory({
    scenes: [{ North: 'n/a', East: '-', Ending: 'End.' }, { North: 'NA', West: 'none' }, { Ending: 'NULL' }],
    objects: [{ Place: 'N/A' }],
  });
  expect(warnings).toEqual([
    'scene.csv, row 2, column 3 (North): "n/a" is read as blank, here and in 1 more of its rows. Fill it in, or leave it empty.',
    'scene.csv, row 4, column 5 (Ending): "NULL" is shown as it stands. Fill it in, or leave it empty.',
    'object.csv, row 2, column 3 (Place): "N/A" is read as blank. Fill it in, or leave it empty.',
  ]);
});

describe('workbooks', () => {
  const SHEET = 'xl/worksheets/sheet1.xml';

  it.each([
    ['text', () => strToU8('Id,Name'), 'this is not an .xlsx, .xls or .ods workbook'],
    [
      'with an error in a cell',
      () => edited(SHEET, (xml) => xml.replace(/<c r="E2".*?<\/c>/, '<c r="E2" t="e"><v>#REF!</v></c>')),
      'sheet Scene, row 2, column 5 (East): "#REF!" is not a number.',
    ],
    ['cut short', () => WORKBOOK.slice(0, 900), 'it is damaged'],
    [
      'without a sheet',
      () => edited('xl/workbook.xml', (xml) => xml.replace('"Object"', '"Things"')),
      'no sheet named Object',
    ],
    [
      'with one far cell',
      () =>
        edited(SHEET, (xml) =>
          xml.replace('</sheetData>', '<row r="999999"><c r="XFD999999"><v>1</v></c></row>$&'),
        ),
      'stray cell',
    ],
  ])('one that is %s is refused', (_, bytes, message) =>
    expect(readWorkbook(bytes())).rejects.toThrow(message),
  );

  it('formatting at the far edge of a sheet is no reason to refuse it', async () => {
    const formatted = edited(SHEET, (xml) =>
      xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="1"/></row>$&'),
    );
    expect((await readWorkbook(formatted)).facts().completable).toBe(true);
  });

  it('one that unpacks to an absurd size is refused, even if its headers lie', async () => {
    // Deflated bytes, stored as if they were the content, and then marked as deflated: both headers claim 60 kB.
    const bomb = zipSync({ [SHEET]: deflateRawSync(new Uint8Array(60 * 1024 * 1024)) }, { level: 0 });
    const view = new DataView(bomb.buffer);
    for (const method of [8, view.getUint32(bomb.length - 6, true) + 10]) view.setUint16(method, 8, true);
    await expect(readWorkbook(bomb)).rejects.toThrow('a.xlsx: it unpacks to more than 48 MB');
  });
});

describe('pictures', () => {
  const story = {
    scenes: [{ AtNorth: 'Mill', AtEast: 'barn.png', Ending: 'End.' }],
    creatures: [{ Place: 1, Resource: 'Cat' }],
  };

  it('are looked for beside the tables, then among the built-in ones, and are kept in the level', async () => {
    const beside = [
      'Building/BARN.png',
      'creature/cat.png',
      'creature/cat-2.png',
      'moment/mm1N.png',
      'holiday.png',
    ];
    const { level, warnings } = await readStory(story, Object.fromEntries(beside.map((name) => [name, PNG])));
    const { pictures } = adventureOf(JSON.parse(JSON.stringify(level)));
    expect([warnings, [...pictures.keys()]]).toEqual([
      [],
      ['building/barn', 'creature/cat', 'creature/cat-2', 'moment/mm1n'],
    ]);
    expect(pictures.get('creature/cat')).toBe(`data:image/png;base64,${Buffer.from(PNG).toString('base64')}`);
  });

  it('a missing one is a warning', async () => {
    expect((await readStory(story)).warnings).toEqual([
      'scene.csv, row 2, column 4 (AtEast): there is no picture building/barn.png, so a stand-in is drawn.',
    ]);
  });

  it.each([
    ['is not a whole PNG', strToU8('GIF89a')],
    ['is over 256 kB', new Uint8Array(300_000)],
    ['is over 1024 pixels on a side', PNG.with(17, 1)],
  ])('one that %s is left out', async (fault, bytes) => {
    const { level, warnings } = await readStory(story, { 'building/barn.png': bytes });
    expect([warnings, adventureOf(level).pictures.size]).toEqual([
      [`building/barn.png: it ${fault}, so it is not used.`],
      0,
    ]);
  });

  it.each([
    ['a changed byte', PNG.with(PNG.length - 30, PNG.at(-30)! ^ 1)],
    ['its middle missing', new Uint8Array([...PNG.subarray(0, 60), ...PNG.subarray(-12)])],
  ])('one with %s will not decode, and gets a warning', async (_, bytes) => {
    expect((await readStory(story, { 'building/barn.png': bytes })).warnings).toEqual([
      expect.stringContaining('building/barn.png: it is damaged, so it may not show.'),
    ]);
  });

  it('an interlaced one of few colours is sound', async () => {
    const bytes = new Uint8Array(fs.readFileSync(path.join(import.meta.dirname, 'samples/interlaced.png')));
    expect((await readStory(story, { 'building/barn.png': bytes })).warnings).toEqual([]);
  });

  it('a link that stands for one, or for a folder of them, is named', async () => {
    const links = ['creature', 'building/barn.png', 'building/unused.png', 'Music'];
    const { warnings } = await reader.read({ ...folderOf(textsOf(story)), links });
    expect(warnings.map((warning) => warning.split(', ')[0])).toEqual([
      'creature: it is a link',
      'building/barn.png: it is a link',
      'scene.csv',
    ]);
  });

  it('one that cannot be opened does not stop the story', async () => {
    const source = folderOf(textsOf(story));
    const locked = { name: 'building/barn.png', bytes: 9, read: () => Promise.reject(new Error('Denied.')) };
    expect((await reader.read({ ...source, files: [...source.files, locked] })).warnings).toEqual([
      'Denied.',
    ]);
  });

  it('a saved level cannot name a picture by address', () => {
    const level = rules.defaultLevel!('story')!;
    const content = { ...(level.content as object), pictures: { 'moment/mm1n': 'elsewhere.png' } };
    expect(() => adventureOf({ ...level, content })).toThrow('damaged');
  });
});
