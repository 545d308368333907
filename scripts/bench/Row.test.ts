import { expect, test } from 'vitest';
import { percentile } from './timing';
import { isMet, tableOf } from './Row';

test('a target is met at its bound, and a failed measurement meets none', () => {
  const met = (measured, target) => isMet({ what: '', measured, target });
  expect([3, 2.9, NaN].map((value) => met(value, { atLeast: 3 }))).toEqual([true, false, false]);
  expect([3, 3.1, NaN].map((value) => met(value, { atMost: 3 }))).toEqual([true, false, false]);
  expect(met(3, undefined)).toBeNull();
});

test('the table lines up its columns and marks a miss', () => {
  const rows = [
    { what: 'Seek', measured: 120.456, unit: 'ms', target: { atMost: 100 } },
    { what: 'On screen', measured: 900, reference: 'of 3000' },
  ];
  expect(tableOf(rows).split('\n')).toEqual([
    'What       Measured   Reference  Target     Result',
    'Seek       120.46 ms             <= 100 ms  MISSED',
    'On screen  900        of 3000',
  ]);
});

test('a percentile is the value that so many in a hundred do not exceed', () => {
  expect([0, 50, 95, 100].map((rank) => percentile([10, 2, 1, 4], rank))).toEqual([1, 2, 10, 10]);
});
