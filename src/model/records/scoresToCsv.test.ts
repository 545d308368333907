import { expect, test } from 'vitest';
import { scoresToCsv } from './scoresToCsv';

const lineFor = (name: string) =>
  scoresToCsv([{ id: 1, name, score: 12.5, level: 1, date: '' }]).split('\r\n')[1];

test('the file is name,score with a BOM, so that Excel reads any script', () => {
  expect(scoresToCsv([{ id: 1, name: '李', score: 900, level: 1, date: '' }])).toBe(
    '\uFEFFname,score\r\n李,900\r\n',
  );
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '＝1'])('%s stays text in a spreadsheet', (name) => {
  expect(lineFor(name)).toBe(`"'${name}",12.5`);
});

test('commas and quotes are quoted, and markup is left as typed', () => {
  expect(lineFor('A, "B"')).toBe('"A, ""B""",12.5');
  expect(lineFor('<b>x</b>')).toBe('<b>x</b>,12.5');
});
