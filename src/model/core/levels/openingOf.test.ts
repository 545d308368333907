import { expect, test } from 'vitest';
import { filesThat } from './openingOf';

test.each([
  [300, 10, 100],
  [300, 10_000_000, 3],
])('of %i neighbours of %i bytes, %i are opened', async (count, bytes, opened) => {
  let reads = 0;
  const read = async () => new Uint8Array([++reads]);
  await filesThat(
    () => true,
    Array.from({ length: count }, () => ({ name: 'a.csv', bytes, read })),
  );
  expect(reads).toBe(opened);
});
