import { describe, expect, test } from 'vitest';
import { reaching } from '../core/reaching';
import { Run } from '../core/Run';
import { COUNTER_SETUP, counterRules } from '../core/testing/counterRules';
import * as earnings from './earnings';
import { NO_PROGRESS } from './Progress';
import { ScoreBook } from './ScoreBook';
import { NO_SCORES } from './Scores';
import { UNAIDED } from './StoredRun';

const GOAL = { id: 'ten', title: 'Ten', description: '', ...reaching(10, (world: any) => world.score) };

/** A run that has scored one a tick. */
function played(ticks: number, standing = {}, setup = {}, rules = {}) {
  const run = Run.start({ ...counterRules, goals: [GOAL], ...rules }, { ...COUNTER_SETUP, ...setup });
  while (run.ticks < ticks) run.step({ add: 1 } as any);
  return { run, standing: { ...UNAIDED, ...standing } };
}

test.each([
  [{}, {}, { level: null }],
  [{ assisted: true }, {}, { level: null, assisted: true }],
  [{}, { level: { key: null, name: 'Own', content: 1 } }, { level: null }],
  [{}, { level: { key: 'k', name: 'Mine', content: 1 } }, { level: { key: 'k', name: 'Mine' } }],
])('a run with %j and %j is ranked in %j', (standing, setup, table) => {
  expect(earnings.tableOf(played(1, standing, setup))).toEqual({ game: 'counter', mode: 'up', ...table });
});

test.each([
  [played(5, {}, { ranked: false }), null, { kind: 'practice' }],
  [played(0), null, { kind: 'noPoints' }],
  [played(5), null, { kind: 'unplaced' }],
  [played(5), { rank: 1, table: {} }, { kind: 'best' }],
  [played(5), { rank: 2, table: {} }, { kind: 'placed', rank: 2 }],
  [played(5), { rank: 1, table: { assisted: true } }, { kind: 'placedAssisted', rank: 1 }],
])('verdict %#', (run, placing: any, verdict) => expect(earnings.verdictOf(run, placing)).toEqual(verdict));

describe('a goal', () => {
  test('is met once, and the run remembers it', () => {
    expect(earnings.checkGoals(played(10), NO_PROGRESS)).toMatchObject({
      met: [GOAL],
      standing: { goalsMet: ['ten'] },
    });
    expect(earnings.checkGoals(played(10), { ...NO_PROGRESS, goals: { ten: '2030-01-01' } }).met).toEqual([]);
  });

  test.each([
    ['with help', played(10, { assisted: true })],
    ['on a home-made level', played(10, {}, {}, { isHomeMade: () => true })],
  ])('is neither met nor neared %s', (_how, run) => {
    expect(earnings.checkGoals(run, NO_PROGRESS)).toEqual({ met: [], standing: run.standing });
  });

  test('keeps the nearest that any run has come, also where the count has fallen since', () => {
    const run = played(4, { goalCounts: { ten: 7 } });
    const progress = earnings.withBestsOf(
      { ...run, standing: earnings.checkGoals(run, NO_PROGRESS).standing },
      NO_PROGRESS,
    );
    expect(
      earnings.bestCountOf('ten', earnings.withBestsOf(played(2, { goalCounts: { ten: 2 } }), progress)),
    ).toBe(7);
  });
});

test('a run that was taken over earns no bests, and only its own part of the lifetime figures', () => {
  const standing = earnings.standingOfTakeOver(played(90).run);
  const totals = (ticks) => earnings.withFinished(played(ticks, standing), NO_PROGRESS);
  expect(totals(100)).toEqual({ bests: {}, goals: {}, totals: { runs: 1, ticks: 10, Counted: 10 } });
  expect(totals(80).totals).toEqual({ runs: 1, ticks: 0, Counted: 0 });
});

test('a run that is rewound from its losses keeps its honest row, its best assisted one, and counts nothing twice', () => {
  const book = new ScoreBook(NO_SCORES);
  let [standing, progress] = [UNAIDED, NO_PROGRESS];
  for (const ticks of [50, 60, 70, 90]) {
    const run = played(ticks, standing);
    const replay = String(ticks).repeat(8);
    earnings.enterScore(book, run, replay, '2030-01-01');
    progress = earnings.withFinished(run, progress);
    standing = earnings.standingAfterLoss(run, replay);
  }
  expect(book.scores.tables.map(({ entries }) => entries.map(({ score }) => score))).toEqual([[50], [90]]);
  expect(progress.totals).toMatchObject({ ticks: 90, Counted: 90 });

  earnings.enterScore(book, played(85, standing), 'f'.repeat(16), '2030-01-01');
  expect(book.scores.tables[1]!.entries.map(({ score }) => score)).toEqual([90, 85]);
});
