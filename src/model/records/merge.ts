// Joins two histories of one record, for when the player has played on while its file was out of reach.
import type { Progress } from './Progress';
import { TABLE_LENGTH, type ScoreEntry, type Scores, type ScoreTable } from './Scores';

export function mergeProgress(earlier: Progress, later: Progress): Progress {
  return {
    bests: higherOf(earlier.bests, later.bests),
    goals: { ...later.goals, ...earlier.goals },
    // The later history usually went on from a copy of the earlier, so adding them would count twice.
    totals: higherOf(earlier.totals, later.totals),
  };
}

function higherOf(a: Record<string, number>, b: Record<string, number>): Record<string, number> {
  const higher = Object.entries(b).map(([name, value]) => [name, Math.max(value, a[name] ?? value)]);
  return { ...a, ...Object.fromEntries(higher) };
}

export function mergeScores(earlier: Scores, later: Scores): Scores {
  const tables = new Map(earlier.tables.map((table) => [tableKey(table), table]));
  let lastId = Math.max(0, ...earlier.tables.flatMap((table) => table.entries.map((entry) => entry.id)));
  for (const table of later.tables) {
    const known = tables.get(tableKey(table))?.entries ?? [];
    const added = table.entries
      .filter((entry) => !known.some((other) => isSameRun(entry, other)))
      .map((entry) => ({ ...entry, id: ++lastId }));
    const entries = [...known, ...added].sort((a, b) => b.score - a.score || a.id - b.id);
    tables.set(tableKey(table), { ...table, entries: entries.slice(0, TABLE_LENGTH) });
  }
  return { lastName: later.lastName, tables: [...tables.values()] };
}

function tableKey({ game, mode, level, assisted }: ScoreTable): string {
  return JSON.stringify([game, mode, level?.key, assisted]);
}

/** Ids cannot tell, since each history counted up by itself. */
function isSameRun(a: ScoreEntry, b: ScoreEntry): boolean {
  return a.name === b.name && a.score === b.score && a.level === b.level && a.date === b.date;
}
