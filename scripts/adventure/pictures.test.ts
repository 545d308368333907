import { decode } from 'fast-png';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ADVENTURES, paintPictures } from './pictures';

const pictures = paintPictures();

test('the PNGs are exactly those that the drawings give', () => {
  const stored = fs
    .readdirSync(ADVENTURES, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.png'));
  expect(stored.map((file) => path.join(ADVENTURES, file)).sort()).toEqual([...pictures.keys()].sort());
  const stale = [...pictures].filter(
    ([file, { data }]) => !Buffer.from(decode(fs.readFileSync(file)).data).equals(Buffer.from(data)),
  );
  expect(
    stale.map(([file]) => file),
    'run `npm run adventures`',
  ).toEqual([]);
});

test('every creature has a second frame that differs from its first', () => {
  const firsts = [...pictures].filter(([file]) => /creature.\w+\.png$/.test(file));
  const still = firsts.filter(([file, { data }]) =>
    Buffer.from(pictures.get(file.replace('.png', '-2.png'))?.data ?? data).equals(Buffer.from(data)),
  );
  expect(firsts.length).toBeGreaterThanOrEqual(20);
  expect(still.map(([file]) => file)).toEqual([]);
});
