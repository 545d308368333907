import path from 'node:path';
import { expect, test } from 'vitest';
import { Bitmap } from './Bitmap';
import { ASSETS, findSources, isUpToDate, productsOf } from './products';

test.each(findSources().map((file) => path.relative(ASSETS, file)))('%s agrees with its pictures', (file) => {
  const stale = productsOf(path.join(ASSETS, file)).filter((product) => !isUpToDate(product));
  expect(
    stale.map((product) => product.file),
    'run `npm run sprites`',
  ).toEqual([]);
});

test('one changed pixel, or a damaged file, is a disagreement', () => {
  const bitmap = new Bitmap(3, 2);
  const png = bitmap.toPng();
  expect(bitmap.matches(png)).toBe(true);
  expect(bitmap.matches(png.slice(0, 20))).toBe(false);
  bitmap.fill(2, 1, 1, 1, '#010203');
  expect(bitmap.matches(png)).toBe(false);
});
