import { expect, test } from 'vitest';
import { safeFileName } from './safeFileName';

test.each([
  ['Star Swarm 小明.csv', 'Star Swarm 小明.csv'],
  ['../../scores.csv', 'scores.csv'],
  ['C:\\top: ten?\n.csv', 'C-top- ten-.csv'],
  ['nul.csv', '_nul.csv'],
  ['..', 'pentacade.txt'],
  [`${'a'.repeat(500)}.csv`, `${'a'.repeat(56)}.csv`],
])('%j is saved as %j', (suggestion, name) => {
  expect(safeFileName(suggestion)).toBe(name);
});
