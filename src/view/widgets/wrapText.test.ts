import { expect, test } from 'vitest';
import { wrapText } from './wrapText';

const wrap = (text: string, width: number) => wrapText(text, width, (line) => Array.from(line).length);

test('lines break between words and at a newline', () => {
  expect(wrap('one two three\nfour', 7)).toEqual(['one two', 'three', 'four']);
});

test('text without spaces is split where it must be', () => {
  expect(wrap('静かな惑星へ', 4)).toEqual(['静かな惑', '星へ']);
});
