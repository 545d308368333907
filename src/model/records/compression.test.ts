import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Random } from '../core/Random';
import { fromBase64, pack, Packer } from './compression';

const random = new Random(1);
const TEXT = Array.from({ length: 12_000 }, () => random.between(0, 1)).join();

test.each([0, 1, 12_288, 12_289, 24_577, 98_304, 98_305, 200_000])(
  'a text of %i characters is packed as gzip that another program reads',
  (length) => {
    const text = TEXT.slice(0, length);
    expect(gunzipSync(fromBase64(pack(text))).toString()).toBe(text);
  },
);

test('each slice is packed as it is given, and none is left for a later frame', () => {
  const packer: any = new Packer(TEXT);
  const sizes: number[] = [];
  while (!packer.isNearlyDone) {
    packer.packSlice();
    sizes.push(packer.parts.at(-1)?.length ?? 0);
  }
  expect([Math.min(...sizes) > 0, Math.max(...sizes) < 12_288]).toEqual([true, true]);
});
