import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paginate } from './paginate';
import { PAGE_LETTERS } from './tuning';

test('a page ends with a sentence where it can', () => {
  const sentence = `${'word '.repeat(20)}end.`;
  expect(paginate(`${sentence} ${sentence}`)).toEqual([sentence, sentence]);
});

test('a Chinese character takes the room of two letters', () => {
  expect(paginate('静'.repeat(100)).map((page) => page.length)).toEqual([90, 10]);
});

test('any text is kept whole, on pages that fit', () => {
  const bare = (text: string) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 500, size: 'max' }), (text) => {
      const pages = paginate(text);
      expect(bare(pages.join(''))).toBe(bare(text));
      expect(pages.every((page) => page.length <= PAGE_LETTERS)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
