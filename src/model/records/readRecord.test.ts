import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { readRecord, recordText } from './readRecord';

const format = {
  migrations: [(data: any) => ({ points: data.score }), (data: any) => ({ ...data, lives: 3 })],
  schema: z.object({ points: z.number(), lives: z.number() }),
};

test.each([
  [1, { score: 5 }],
  [2, { points: 5 }],
  [3, { points: 5, lives: 3 }],
])('version %i is brought up to date by the steps that follow it', (version, data) => {
  expect(readRecord(JSON.stringify({ version, data }), format)).toEqual({
    kind: 'sound',
    data: { points: 5, lives: 3 },
  });
});

test('a newer version is recognised whatever else it holds', () => {
  expect(readRecord('{"version":4}', format)).toEqual({ kind: 'newer' });
});

test.each([
  ['{"version":1,"data":null}', 'did not match its format, version 1'],
  ['{"version":3,"data":{"points":"5","lives":3}}', 'had a wrong or missing "points"'],
  ['{"version":0,"data":{}}', 'had no format version'],
  ['{version: 3}', 'was not valid JSON'],
])('%s is damaged', (text, cause) => {
  expect(readRecord(text, format)).toMatchObject({ kind: 'damaged', cause });
});

test('a file cut at any point is known to be cut', () => {
  const text = recordText({ points: 5, lives: 3 }, format).trim();
  for (let length = 1; length < text.length; length++) {
    expect(readRecord(text.slice(0, length), format)).toEqual({ kind: 'damaged', cause: 'was cut short' });
  }
});

test('no data makes the reader throw', () => {
  const file = fc.record({ version: fc.integer({ min: -1, max: 5 }), data: fc.jsonValue() });
  fc.assert(
    fc.property(file, (json) => {
      expect(['sound', 'damaged', 'newer']).toContain(readRecord(JSON.stringify(json), format).kind);
    }),
    { seed: 1 },
  );
});
