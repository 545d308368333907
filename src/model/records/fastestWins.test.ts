import { expect, test } from 'vitest';
import { Run } from '../core/Run';
import { COUNTER_SETUP, counterRules } from '../core/testing/counterRules';
import { enterScore } from './earnings';
import { mergeScores } from './merge';
import { salvageScores } from './salvageScores';
import { fastestOf, ScoreBook } from './ScoreBook';
import { NO_SCORES } from './Scores';
import { scoresToCsv } from './scoresToCsv';
import { UNAIDED } from './StoredRun';

const TIMED = { ...counterRules, modes: [{ ...counterRules.modes[0], hasFastestWins: true }] };
const TABLE = { game: 'counter', mode: 'up', level: null };

/** Each run scores one a tick, so the slower is the better paid. */
function bookOf(lengths: number[], outcome = 'won', rules: any = TIMED, standing = UNAIDED) {
  const book = new ScoreBook(NO_SCORES);
  for (const ticks of lengths) {
    const run = Run.start(rules, COUNTER_SETUP);
    while (run.ticks < ticks) run.step({ add: 1 } as any);
    Object.assign(run.world, { outcome });
    enterScore(book, { run, standing }, String(ticks).padStart(16, '0'), '2030-01-01');
  }
  return book;
}

const timesIn = (book: ScoreBook, table: any = fastestOf(TABLE)) =>
  book.entriesOf(table).map(({ ticks }) => ticks);

test('wins are ranked by their time, beside the top ten', () => {
  const book = bookOf([112, 79, 90]);
  expect([timesIn(book), timesIn(book, TABLE)]).toEqual([
    [79, 90, 112],
    [112, 90, 79],
  ]);
  expect(book.tablesOf(TABLE)).toEqual([TABLE, fastestOf(TABLE)]);
});

test('a win that is too poorly paid for the top ten can still be the fastest', () => {
  const book = bookOf([20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 5]);
  expect(timesIn(book)).toEqual([5, 20, 21, 22, 23, 24, 25, 26, 27, 28]);
  expect(timesIn(book, TABLE)).not.toContain(5);
});

test.each([
  ['a loss', bookOf([5], 'lost')],
  ['a win in a mode that does not time them', bookOf([5], 'won', counterRules)],
  ['an assisted win', bookOf([5], 'won', TIMED, { ...UNAIDED, assisted: true })],
])('%s is not among them', (_what, book) => expect(book.tablesOf(TABLE)).toEqual([TABLE]));

test('signing a score signs its time, and no other', () => {
  const book = bookOf([79, 112]);
  const before = book.lastName;
  book.rename({ table: TABLE, entryId: book.entriesOf(TABLE)[0]!.id, rank: 1 }, 'Ann');
  expect(book.entriesOf(fastestOf(TABLE)).map(({ name }) => name)).toEqual([before, 'Ann']);
});

test('they stay in order of time when two files are merged, and when one is read', () => {
  const merged = mergeScores(bookOf([112, 79]).scores, bookOf([90]).scores);
  expect(timesIn(new ScoreBook(merged))).toEqual([79, 90, 112]);
  expect(timesIn(new ScoreBook(salvageScores(merged)!.data))).toEqual([79, 90, 112]);
});

test('they export with their seconds', () => {
  const [, ...rows] = scoresToCsv(bookOf([90]).entriesOf(fastestOf(TABLE)), fastestOf(TABLE)).split(',');
  expect(rows.join()).toMatch(/^score,seconds\r\n.*,90,1\.50\r\n$/);
});
