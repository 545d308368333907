import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTable } from './readTable';

const read = (text: string, maxRows = 1000) => readTable(text, { file: 't.csv', maxRows });
const cellsOf = (text: string) => read(text).map(({ cells }) => cells);

describe('readTable', () => {
  it.each([
    ['commas', 'A,1,2\nB,3,4\n'],
    ['semicolons', 'A;1;2\nB;3;4'],
    ['tabs', 'A\t1\t2\nB\t3\t4'],
    ['pipes', 'A | 1 | 2\nB | 3 | 4'],
    ['a sep= line', 'sep=:\r\nA:1:2\r\nB:3:4'],
    ['old Mac line ends', 'A,1,2\rB,3,4\r'],
    ['mixed line ends', 'A,1,2\r\n\rB,3,4\n'],
    ['quotes', '"A","1","2"\n"B", "3" , "4" '],
    ['empty rows and trailing cells', ',,,\nA,1,2,,\n\n  \nB,3,4,\n,,'],
    ['invisible characters', '\ufeffA,\u00a01,2\u200b\nB,3\u202f,4\n\u001a'],
    ['tabs as padding', '\tA,\t1,\t2\n\tB,\t3,\t4'],
  ])('reads %s', (_, text) => {
    expect(cellsOf(text)).toEqual([
      ['A', '1', '2'],
      ['B', '3', '4'],
    ]);
  });

  it('is not misled by decimal commas, titles or punctuation', () => {
    expect(cellsOf('Night, wet\nA;1,5;2,5')[1]).toEqual(['A', '1,5', '2,5']);
    expect(cellsOf('Id,Text\n1,Dark; wet\n2,Cold; dry')[1]).toEqual(['1', 'Dark; wet']);
    expect(cellsOf('Text;Id\nDark, wet;1\nCold, dry;2')[1]).toEqual(['Dark, wet', '1']);
    expect(cellsOf('1, "a, ""b"", c"')).toEqual([['1', 'a, "b", c']]);
  });

  it('numbers rows as a spreadsheet does and lines as an editor does', () => {
    expect(read('a,"b\r\nc"\r\n\r\nd,e')).toEqual([
      { row: 1, line: 1, cells: ['a', 'b\nc'] },
      { row: 3, line: 4, cells: ['d', 'e'] },
    ]);
  });

  it('refuses a broken quote, a binary file and too many rows, with the cause', () => {
    expect(() => read('a,b\nc,"d\ne,f')).toThrow('t.csv, row 2, column 2: a quotation mark opens');
    expect(() => read('PK\0\0x')).toThrow('not a text file');
    expect(() => read('a\nb\nc', 2)).toThrow('more than 2 rows');
    expect(read('a\n\nb\n', 2)).toHaveLength(2);
  });

  it('refuses what is larger than any spreadsheet', () => {
    expect(() => read(`a${','.repeat(20_000)}b`)).toThrow('row 1: it has far too many columns');
    expect(() => read(`a${'\n'.repeat(1_100_000)}b`)).toThrow('which is the limit');
  });

  it('reads back any table that was written with quotes', () => {
    const cell = fc.stringMatching(/^[a-z][a-z ,;|"\n]{0,6}[a-z]$/);
    const table = fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { maxLength: 5 });
    fc.assert(
      fc.property(table, fc.constantFrom(',', ';', '\t', '|'), (rows, separator) => {
        const lines = rows.map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`).join(separator));
        expect(cellsOf(lines.join('\r\n'))).toEqual(rows);
      }),
      { seed: 1 },
    );
  });

  it('gives rows or a worded refusal for any text', () => {
    const awkward = fc.string({ unit: fc.constantFrom('sep=', ...'",;\t|\r\n a1\\]'.split('')) });
    fc.assert(
      fc.property(fc.oneof(awkward, fc.string({ unit: 'binary' })), (text) => {
        let rows;
        try {
          rows = read(text);
        } catch (error) {
          expect(String(error)).toMatch(/^Error: t\.csv/);
        }
        for (const { cells } of rows ?? []) expect(cells.at(-1)).toBeTruthy();
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
