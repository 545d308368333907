import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { looksLikeNumber, readNumber, readWholeNumber } from './readNumber';

const PLACE = { file: 't.csv', row: 4, line: 4, column: 2, heading: 'x' };

describe('readNumber', () => {
  it.each([
    ['500', 500],
    ['+007', 7],
    ['500.0', 500],
    ['−100', -100],
    ['(100)', -100],
    ['100-', -100],
    ['-0', 0],
    ['12,5', 12.5],
    ['0,125', 0.125],
    ['1234.567', 1234.567],
    ['1\u00a0234', 1234],
    ["1'234", 1234],
    ['1,234.50', 1234.5],
    ['1.234,50', 1234.5],
    ['1,234,567', 1_234_567],
    ['1.5E+03', 1500],
    ['５００', 500],
    ['="500"', 500],
  ])('reads %s', (cell, value) => expect(readNumber(cell, PLACE)).toBe(value));

  it.each([
    ['1,234', 't.csv, row 4, column 2 (x): "1,234" could mean 1234 or 1.234.'],
    ['-1.500', 'could mean -1500 or -1.5.'],
    ['', 'a number is missing'],
    ['0x10', 'is not a number'],
    ['1,2,3', 'is not a number'],
    ['Infinity', 'is not a number'],
    ['1e999', 'too large'],
    ['9'.repeat(99), `"${'9'.repeat(30)}…" is not`],
  ])('refuses %s', (cell, cause) => expect(() => readNumber(cell, PLACE)).toThrow(cause));

  it('tells whole numbers from fractions', () => {
    expect(readWholeNumber('3,0', PLACE)).toBe(3);
    expect(() => readWholeNumber('3.5', PLACE)).toThrow('not a whole number');
  });

  it('gives a finite number or a worded refusal for any text', () => {
    const cells = fc.string({ unit: fc.constantFrom(..."0159,.-+e ()'".split('')) });
    fc.assert(
      fc.property(cells, (cell) => {
        let value;
        try {
          value = readNumber(cell, PLACE);
        } catch (error) {
          expect(String(error)).toMatch(/^Error: t\.csv, row 4/);
          return;
        }
        expect(Number.isFinite(value) && looksLikeNumber(cell)).toBe(true);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
