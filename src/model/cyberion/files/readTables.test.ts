import * as XLSX from '@e965/xlsx';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { folderOf, sourceOf } from '../testing/play';
import { ADVENTURES, rules, tablesIn } from '../testing/shipped';

const reader = rules.levelReader!;
const TEMPLATE = tablesIn('template');
const KEY = (await reader.read(folderOf(TEMPLATE))).level.key;
const XLSX_BYTES = new Uint8Array(fs.readFileSync(path.join(ADVENTURES, 'template.xlsx')));

const sample = (name: string) =>
  new Uint8Array(fs.readFileSync(path.join(import.meta.dirname, 'samples', name)));
const sampleFolder = (folder: string) =>
  Object.fromEntries(
    fs
      .readdirSync(path.join(import.meta.dirname, 'samples', folder))
      .map((name) => [name, sample(`${folder}/${name}`)]),
  );
const open = (name: string, bytes: Uint8Array) => reader.read(sourceOf({ [name]: bytes }, name));
const edited = (archive: Uint8Array, part: string, edit: (xml: string) => string) => {
  const parts = unzipSync(archive);
  return zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]!))) }, { level: 1 });
};
const named = (pattern: string) =>
  Object.fromEntries(Object.entries(TEMPLATE).map(([table, text]) => [pattern.replace('*', table), text]));

describe('workbooks', () => {
  it.each(['with-chart-sheet.xlsx', 'data.xls', 'data.ods'])('%s reads as the template', async (name) => {
    const { level, warnings } = await open(name, sample(name));
    expect([level.key, warnings]).toEqual([KEY, []]);
  });

  it.each(['xlsx', 'xls', 'ods'] as const)(
    'other sheets of an .%s do not matter, whatever they hold',
    async (bookType) => {
      const book = XLSX.read(XLSX_BYTES);
      const notes = { '!ref': 'CZ900:CZ900', CZ900: { t: 'e', v: 0x17 } };
      XLSX.utils.book_append_sheet(book, notes, 'Notes');
      const bytes = new Uint8Array(XLSX.write(book, { bookType, type: 'array' }));
      expect((await open(`a.${bookType}`, bytes)).level.key).toBe(KEY);
    },
  );

  it('a far cell in another sheet does not count toward the limit', async () => {
    const book = XLSX.read(XLSX_BYTES);
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet([[1]]), 'Notes');
    const bytes = edited(
      new Uint8Array(XLSX.write(book, { type: 'array' })),
      'xl/worksheets/sheet6.xml',
      (xml) => xml.replace('</sheetData>', '<row r="999999"><c r="XFD999999"><v>1</v></c></row>$&'),
    );
    expect((await open('a.xlsx', bytes)).level.key).toBe(KEY);
  });

  it("the library's remarks stay off the console", async () => {
    const style =
      '<number:number-style style:name="N9"><style:map style:condition="value()&lt;7" style:apply-style-name="N0"/></number:number-style>';
    const bytes = edited(sample('data.ods'), 'styles.xml', (xml) =>
      xml.replace('</office:styles>', `${style}$&`),
    );
    const error = vi.spyOn(console, 'error').mockImplementation(() => {});
    await open('a.ods', bytes);
    const duringOurs = error.mock.calls.length;
    XLSX.read(bytes);
    const duringItsOwn = error.mock.calls.length;
    error.mockRestore();
    expect([duringOurs, duringItsOwn > 0]).toEqual([0, true]);
  });

  it('an .ods that repeats one cell over a whole sheet is refused', async () => {
    const row =
      '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"><text:p>1</text:p></table:table-cell></table:table-row>';
    const bytes = edited(sample('data.ods'), 'content.xml', (xml) =>
      xml.replace('</table:table>', `${row}$&`),
    );
    await expect(open('a.ods', bytes)).rejects.toThrow('a.ods: its sheets span more than 4,000,000 cells');
  });

  it('a formula that was never worked out gets a warning', async () => {
    const bytes = edited(XLSX_BYTES, 'xl/worksheets/sheet1.xml', (xml) =>
      xml.replace(/<c r="E2".*?<\/c>/, '<c r="E2"><f>A3</f><v></v></c>'),
    );
    expect((await open('a.xlsx', bytes)).warnings).toEqual([
      expect.stringContaining('a.xlsx, sheet Scene, row 2, column 5: this formula has no saved result'),
      'a.xlsx, sheet Scene: no good ending can be reached, so it cannot be won.',
    ]);
  });

  it('one from before Excel 97 gets a warning about its letters', async () => {
    const bytes = new Uint8Array(XLSX.write(XLSX.read(XLSX_BYTES), { bookType: 'biff5', type: 'array' }));
    expect((await open('a.xls', bytes)).warnings).toEqual([expect.stringContaining('not Unicode')]);
  });

  it('one with a password gets advice', async () => {
    const container = XLSX.CFB.utils.cfb_new();
    XLSX.CFB.utils.cfb_add(container, '/EncryptedPackage', new Uint8Array(99));
    await expect(
      open('a.xlsx', Uint8Array.from(XLSX.CFB.write(container, { type: 'array' }))),
    ).rejects.toThrow('a.xlsx: it has a password. Save a copy of it with none.');
  });

  it.each(['with-chart-sheet.xlsx', 'data.xls', 'data.ods'])('%s, cut short, gets advice', async (name) => {
    const bytes = sample(name);
    const property = fc.asyncProperty(fc.integer({ min: 8, max: bytes.length - 600 }), async (length) => {
      await expect(open(name, bytes.slice(0, length))).rejects.toThrow(
        `${name}: it is damaged, or is not a workbook. Open it in a spreadsheet and save it again, as .xlsx.`,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('an .xls whose properties are garbled reads all the same', async () => {
    expect((await open('a.xls', sample('data.xls').fill(0, 8019, 8400))).level.key).toBe(KEY);
  });

  describe('a damaged .xls', () => {
    const ADVICE = 'a.xls: it is damaged, or is not a workbook.';
    const words = (bytes: Uint8Array) => new Int32Array(bytes.buffer);
    const withRecord = (record: number[]) => {
      const container = XLSX.CFB.read(sample('data.xls'), { type: 'array' });
      const stream = Array.from<number>(XLSX.CFB.find(container, '/Workbook').content);
      stream.splice(-4, 0, ...record);
      XLSX.CFB.utils.cfb_add(container, '/Workbook', stream);
      return Uint8Array.from(XLSX.CFB.write(container, { type: 'array' }));
    };

    it('is refused if its sectors go round in a circle', async () => {
      const bytes = sample('data.xls');
      const [directory, table] = [words(bytes)[12]!, words(bytes)[19]!];
      words(bytes)[128 * (table + 1) + directory] = directory;
      await expect(open('a.xls', bytes)).rejects.toThrow(ADVICE);
    });

    it('is read if only the tree of its directory does', async () => {
      const bytes = sample('data.xls');
      const entry = (index: number) => 128 * (words(bytes)[12]! + 1) + 32 * index;
      for (const index of [1, 2, 3]) words(bytes).fill((index % 3) + 1, entry(index) + 17, entry(index) + 20);
      expect((await open('a.xls', bytes)).level.key).toBe(KEY);
    });

    it.each([
      [
        'a link of endless length',
        [0xb8, 1, 36, 0, ...Array(24).fill(0), 2, 0, 0, 0, 16, 0, 0, 0, 255, 255, 255, 127],
      ],
      [
        'a formula with a vast array',
        [6, 0, 33, 0, 0, 0, 40, ...Array(17).fill(0), 8, 0, 0x20, ...Array(7).fill(0), 255, 255, 255],
      ],
    ])('is read if the damage is in %s', async (_name, record) => {
      expect((await open('a.xls', withRecord(record))).level.key).toBe(KEY);
    });

    it('is read, or refused by name, wherever it is garbled', async () => {
      const { length } = sample('data.xls');
      const blot = fc.tuple(fc.integer({ min: 8, max: length }), fc.nat(255), fc.integer({ min: 1, max: 8 }));
      const property = fc.asyncProperty(fc.array(blot, { minLength: 1 }), async (blots) => {
        const bytes = sample('data.xls');
        for (const [at, value, count] of blots) bytes.fill(value, at, at + count);
        const said = await open('a.xls', bytes).then(({ parts }) => parts![0], String);
        expect(said).toContain('a.xls');
      });
      await fc.assert(property, { seed: 1, numRuns: 200 });
    });
  });

  it('of one in several formats, a folder opens the .xlsx, and says so', async () => {
    const { warnings } = await reader.read(sourceOf({ 'a.ods': sample('data.ods'), 'a.xlsx': XLSX_BYTES }));
    expect(warnings).toEqual([
      "a.ods: it was passed over, since the folder's adventure is read from a.xlsx.",
    ]);
  });
});

describe('tables in files of their own', () => {
  it("LibreOffice's export of all sheets reads as the template, under the workbook's name", async () => {
    const { level } = await reader.read(sourceOf(sampleFolder('libreoffice-all-sheets')));
    expect([level.key, level.name]).toEqual([KEY, 'data']);
  });

  it.each([
    ['adventure-shift-jis', ['scene.csv', 'object.csv']],
    ['adventure-windows-1251', ['scene.csv']],
  ])('%s gets a warning for each file that is not Unicode', async (folder, names) => {
    const { warnings } = await reader.read(folderOf(TEMPLATE, sampleFolder(folder)));
    expect(warnings.map((warning) => warning.replace(/".*"/, '…'))).toEqual(
      names.map(
        (name) =>
          `${name}: it is not Unicode, so letters may be wrong: one word was read as …. Save it as CSV UTF-8, or as a workbook.`,
      ),
    );
  });

  it.each([
    '*s.csv',
    'Crime scene - *.csv',
    '* (2).csv',
    '* - Copy.csv',
    '*-Table 1.csv',
    '*.csv.txt',
    '*.tsv',
  ])('may be named like %s', async (pattern) => {
    for (const chosen of [undefined, pattern.replace('*', 'Object')]) {
      const { level, warnings } = await reader.read(sourceOf(named(pattern), chosen));
      expect([level.key, warnings]).toEqual([KEY, []]);
    }
  });

  it('of two adventures in a folder, the tables that are named like the chosen one are read', async () => {
    const files = { ...named('a-*.csv'), 'a-Object.csv': 'Id,Name\n9,Other', ...named('b-*.csv') };
    const { level, warnings } = await reader.read(sourceOf(files, 'b-Scene.csv'));
    expect([level.key, warnings]).toEqual([KEY, []]);
    await expect(reader.read(sourceOf(files))).rejects.toThrow('both a-Scene.csv and b-Scene.csv could be');
  });

  it('a copy is read if it is chosen, and is otherwise named in a warning', async () => {
    const files = { ...named('*.csv'), 'Scene (1).csv': `${TEMPLATE.Scene}5,Attic` };
    const [chosen, folder] = [
      await reader.read(sourceOf(files, 'Scene (1).csv')),
      await reader.read(sourceOf(files)),
    ];
    expect([chosen.facts().scenes, chosen.warnings, folder.facts().scenes, folder.warnings]).toEqual([
      5,
      [],
      4,
      ['Scene (1).csv: it was passed over, since the Scene table is read from Scene.csv.'],
    ]);
  });

  it('a table that is named unlike the others is read with a warning', async () => {
    const { 'a-Object.csv': objects, ...others } = named('a-*.csv');
    expect((await reader.read(sourceOf({ ...others, 'b-Object.csv': objects! }))).warnings).toEqual([
      'b-Object.csv: it is read as the Object table, though it is not named like a-Scene.csv.',
    ]);
  });

  it('a table that is a link is refused as one', async () => {
    const source = { ...sourceOf({ 'scene.csv': TEMPLATE.Scene }), links: ['object.csv'] };
    await expect(reader.read(source)).rejects.toThrow('object.csv: it is a link');
  });
});
