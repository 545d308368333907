import { expect, test } from 'vitest';
import { mergeFields, mergeProgress, mergeScores } from './merge';

function scores(mode: string, ...points: number[]) {
  const entries = points.map((score, index) => ({
    id: index + 1,
    name: 'Kit',
    score,
    level: 1,
    date: '2026-12-25',
  }));
  return { tables: [{ game: 'galaga', mode, level: null, entries }] };
}

test('merged tables hold the best ten of both, each once and with an id of its own', () => {
  const merged = mergeScores(
    scores('arcade', 90, 80, 70, 60, 50, 40),
    scores('arcade', 95, 80, 55, 45, 30, 20),
  );
  const { entries } = merged.tables[0]!;
  expect(entries.map(({ score }) => score)).toEqual([95, 90, 80, 70, 60, 55, 50, 45, 40, 30]);
  expect(new Set(entries.map(({ id }) => id)).size).toBe(10);
});

test('a table that only one side has is kept', () => {
  const { tables } = mergeScores(scores('arcade', 1), scores('classic', 2));
  expect(tables.map(({ mode }) => mode)).toEqual(['arcade', 'classic']);
});

test('merged progress has the better of each', () => {
  const earlier = { bests: { a: 3, b: 1 }, goals: { x: '2030-01-01' }, totals: { runs: 5 } };
  const later = { bests: { a: 2, c: 4 }, goals: { x: '2030-02-02', y: '2030-02-02' }, totals: { runs: 7 } };
  expect(mergeProgress(earlier, later)).toEqual({
    bests: { a: 3, b: 1, c: 4 },
    goals: { x: '2030-01-01', y: '2030-02-02' },
    totals: { runs: 7 },
  });
});

test('with a base, lifetime figures gain what each side added', () => {
  const runs = (count: number) => ({ bests: {}, goals: {}, totals: { runs: count } });
  expect(mergeProgress(runs(7), runs(8), runs(5))).toEqual(runs(10));
  expect(mergeProgress(runs(7), runs(1), runs(5))).toEqual(runs(7));
});

test('a row that we removed stays removed, but one that they lack stays', () => {
  const merged = mergeScores(scores('arcade', 90, 70), scores('arcade', 80, 60), scores('arcade', 90, 80));
  expect(merged.tables[0]!.entries.map(({ score }) => score)).toEqual([90, 70, 60]);
});

test('two runs that ended alike stay two, however often they are merged', () => {
  const twice = scores('arcade', 50, 50);
  expect(mergeScores(scores('arcade', 50), twice)).toEqual(twice);
  expect(mergeScores(twice, twice)).toEqual(twice);
});

test('a row that either side has signed anew stays one row, under its new name', () => {
  const signed = (name: string) => {
    const [table] = scores('arcade', 50).tables;
    return {
      tables: [{ ...table!, entries: [{ ...table!.entries[0]!, name, replay: '0123456789abcdef' }] }],
    };
  };
  expect(mergeScores(signed('Ada'), signed('Kit'), signed('Kit'))).toEqual(signed('Ada'));
  expect(mergeScores(signed('Kit'), signed('Ada'), signed('Kit'))).toEqual(signed('Ada'));
});

test('of settings, each side keeps what it changed, at any depth, and we win a clash', () => {
  const base = { a: 0, b: 0, c: 0, keys: { reset: [1] } as object };
  const ours = { a: 1, b: 0, c: 1, keys: { up: [1] } };
  const theirs = { a: 0, b: 2, c: 2, keys: { reset: [1], down: [2] } };
  expect(mergeFields(ours, theirs, base)).toEqual({ a: 1, b: 2, c: 1, keys: { up: [1], down: [2] } });
});
