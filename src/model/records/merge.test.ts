import { expect, test } from 'vitest';
import { mergeProgress, mergeScores } from './merge';

function scores(mode: string, ...points: number[]) {
  const entries = points.map((score, index) => ({
    id: index + 1,
    name: 'Kit',
    score,
    level: 1,
    date: '2026-12-25',
  }));
  return { lastName: 'Kit', tables: [{ game: 'galaga', mode, level: null, entries }] };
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
