import { expect, test } from 'vitest';
import { ScoreBook } from './ScoreBook';
import { NO_SCORES, SCORES_FORMAT } from './Scores';

const TABLE = { game: 'counter', mode: 'up', level: null };
const result = (score: number) => ({ score, level: 1, date: '2030-01-01' });

function bookOf(...scores: number[]) {
  const book = new ScoreBook(NO_SCORES);
  for (const score of scores) book.enter(TABLE, result(score));
  return book;
}
const fullBook = () => bookOf(10, 20, 30, 40, 50, 60, 70, 80, 90, 100);
const scoresIn = (book: ScoreBook) => book.entriesOf(TABLE).map(({ score }) => score);

test('an eleventh score pushes out the lowest', () => {
  const book = fullBook();
  expect(book.enter(TABLE, result(55))?.rank).toBe(6);
  expect(scoresIn(book)).toEqual([100, 90, 80, 70, 60, 55, 50, 40, 30, 20]);
});

test('a tie ranks the earlier score first, so equalling the tenth earns no place', () => {
  const book = fullBook();
  expect(book.enter(TABLE, result(10))).toBeNull();
  expect(book.enter(TABLE, result(100))?.rank).toBe(2);
});

test('a score of nothing earns no place', () => {
  expect(bookOf(0).scores).toEqual(NO_SCORES);
});

test('each game, mode and level has a table of its own', () => {
  const book = bookOf(5);
  const route = { ...TABLE, level: { key: 'docks', name: 'Docks' } };
  for (const other of [
    { ...TABLE, game: 'other' },
    { ...TABLE, mode: 'down' },
    { ...route, assisted: true as const },
    route,
  ]) {
    expect(book.enter(other, result(1))?.rank).toBe(1);
  }
  expect(scoresIn(book)).toEqual([5]);
  expect(book.tablesOf(TABLE)).toEqual([TABLE, route]);

  book.clear(TABLE);
  expect([book.bestOf(TABLE), book.bestOf(route)]).toEqual([0, 1]);
});

test('a row is removed by itself, and its table goes with the last', () => {
  const book = bookOf(10, 20);
  book.remove(TABLE, book.entriesOf(TABLE)[0]!.id);
  expect(scoresIn(book)).toEqual([10]);
  book.remove(TABLE, book.entriesOf(TABLE)[0]!.id);
  expect(book.scores).toEqual(NO_SCORES);
});

test('a score is entered under the last name used, and renaming changes it alone', () => {
  const book = bookOf();
  book.rename(book.enter(TABLE, result(3))!, ' Ada ');
  book.enter(TABLE, result(2));
  book.rename(book.enter(TABLE, result(1))!, 'Bo');
  expect(book.entriesOf(TABLE).map(({ name }) => name)).toEqual(['Ada', 'Ada', 'Bo']);
});

test.each([
  ['李小龍', '李小龍'],
  ['ليلى', 'ليلى'],
  ['<b>x</b>', '<b>x</b>'],
  ['👩‍👩‍👧‍👦'.repeat(17), '👩‍👩‍👧‍👦'.repeat(16)],
  ['abcdefghijklmnopq', 'abcdefghijklmnop'],
  ['a\u0000b\nc', 'abc'],
  ['   ', 'Player'],
])('the name %j is stored as %j', (typed, stored) => {
  const book = bookOf();
  book.rename(book.enter(TABLE, result(1))!, typed);
  expect(SCORES_FORMAT.schema.parse(book.scores).tables[0]!.entries[0]!.name).toBe(stored);
});
