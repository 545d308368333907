// What the writer stores in each round. Every file carries the round's number, so a reader can tell how far it got.
import { DEFAULT_OPTIONS } from '../../src/model/core/RunOptions';
import { UNAIDED } from '../../src/model/records/StoredRun';
import { withChecksum, type CheckedSave } from '../../src/model/records/SavedRun';
import { TABLE_LENGTH, type Scores } from '../../src/model/records/Scores';

export const GAME = 'galaga';

/** As large as a busy game's, so that a kill can land inside the write. */
const SNAPSHOT_BYTES = 600_000;

export function roundOf(scores: Scores): number {
  return scores.tables[0]?.entries[0]?.score ?? 0;
}

/** The table after each round has added a score of its own number. */
export function scoresAfter(round: number): Scores {
  const entries = Array.from({ length: Math.min(round, TABLE_LENGTH) }, (_, rank) => ({
    id: round - rank,
    name: `Player ${round - rank}`,
    score: round - rank,
    level: 1,
    date: '2026-12-25',
  }));
  return { tables: [{ game: GAME, mode: 'arcade', level: null, entries }] };
}

export function saveAfter(round: number): CheckedSave {
  const snapshot = String(round).padEnd(SNAPSHOT_BYTES, '.');
  const run = {
    game: GAME,
    mode: 'arcade',
    seed: 1,
    level: null,
    ...UNAIDED,
    options: DEFAULT_OPTIONS,
    layout: null,
    milestones: [],
    chapters: [],
    rulesVersion: 1,
  };
  return withChecksum({ ...run, ticks: round, score: round, snapshot });
}
