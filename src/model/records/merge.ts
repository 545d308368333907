// Joins two histories of one record: the page's and the store's, the store's and the disk's, or ours and a backup's.
// `base` is what ours began as, where that is known. It tells what we changed or removed from what they added.
import type { Progress } from './Progress';
import { meritOf, TABLE_LENGTH, tableKey, type ScoreEntry, type Scores, type ScoreTable } from './Scores';

type Numbers = Readonly<Record<string, number>>;
type Fields = Readonly<Record<string, unknown>>;

export function mergeProgress(ours: Progress, theirs: Progress, base?: Progress): Progress {
  const goals = Object.entries(ours.goals).filter(([id, date]) => date <= (theirs.goals[id] ?? date));
  // With no base, one history may have gone on from a copy of the other, and adding them would count twice.
  const sums = base === undefined ? {} : plusGains(theirs.totals, base.totals, ours.totals);
  return {
    bests: higherOf(ours.bests, theirs.bests),
    goals: { ...theirs.goals, ...Object.fromEntries(goals) },
    totals: higherOf(ours.totals, { ...theirs.totals, ...sums }),
  };
}

function higherOf(a: Numbers, b: Numbers): Numbers {
  const higher = Object.entries(b).map(([name, value]) => [name, Math.max(value, a[name] ?? value)]);
  return { ...a, ...Object.fromEntries(higher) };
}

function plusGains(totals: Numbers, before: Numbers, after: Numbers): Numbers {
  return Object.fromEntries(
    Object.entries(after).map(([name, value]) => [name, value + ((totals[name] ?? 0) - (before[name] ?? 0))]),
  );
}

/** For settings: a field that we changed is ours, and any other is theirs. */
export function mergeFields<Data extends Fields>(ours: Data, theirs: Data, base: Data): Data {
  return mergeValues(ours, theirs, base) as Data;
}

function mergeValues(ours: unknown, theirs: unknown, base: unknown): unknown {
  if (!isFields(ours) || !isFields(theirs)) {
    return JSON.stringify(ours) === JSON.stringify(base) && theirs !== undefined ? theirs : ours;
  }
  const before = isFields(base) ? base : {};
  const merged = Object.keys({ ...theirs, ...ours }).map((key) => [
    key,
    mergeValues(ours[key], theirs[key], before[key]),
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The best ten of both in each table. A row goes only if we removed it: that they lack one proves nothing. */
export function mergeScores(ours: Scores, theirs: Scores, base?: Scores): Scores {
  const [ourRows, theirRows, baseRows] = [rowsByTable(ours), rowsByTable(theirs), rowsByTable(base)];
  const tables = [...ours.tables, ...theirs.tables.filter((table) => !ourRows.has(tableKey(table)))];
  const merged = tables.map((table) => {
    const key = tableKey(table);
    const rows = mergeRows(ourRows.get(key) ?? [], theirRows.get(key) ?? [], baseRows.get(key) ?? []);
    return { ...table, entries: ranked(rows, table).slice(0, TABLE_LENGTH) };
  });
  return { ...theirs, ...ours, tables: merged.filter(({ entries }) => entries.length > 0) };
}

/** True if `merged` lacks a row that `scores` has. */
export function losesScores(scores: Scores, merged: Scores): boolean {
  const kept = rowsByTable(merged);
  return scores.tables.some((table) => without(table.entries, kept.get(tableKey(table)) ?? []).length > 0);
}

function rowsByTable(scores: Scores | undefined): Map<string, ScoreEntry[]> {
  return new Map(scores?.tables.map((table) => [tableKey(table), table.entries]));
}

function mergeRows(ours: ScoreEntry[], theirs: ScoreEntry[], base: ScoreEntry[]): ScoreEntry[] {
  const added = without(without(theirs, ours), without(base, ours));
  const updated = ours.map((row) => {
    const [their, before] = [theirs, base].map((rows) => rows.find((other) => isSameRun(row, other)));
    const isRenamedByThem = their !== undefined && their.id === row.id && before?.name === row.name;
    return { ...their, ...row, ...(isRenamedByThem && { name: their.name }) };
  });
  return [...updated, ...added];
}

/** Best first, each with an id of its own. Rows that come earlier keep theirs, as a screen may be holding one. */
export function ranked(rows: readonly ScoreEntry[], table: Pick<ScoreTable, 'fastest'>): ScoreEntry[] {
  const taken = new Set<number>();
  let lastId = rows.reduce((highest, { id }) => Math.max(highest, id), 0);
  const numbered = rows.map((row) => {
    const id = taken.has(row.id) ? ++lastId : row.id;
    taken.add(id);
    return { ...row, id };
  });
  return numbered.sort(
    (a, b) => meritOf(b, table) - meritOf(a, table) || Number(a.date > b.date) - Number(a.date < b.date),
  );
}

/** Each of `others` cancels one row, since two runs can end alike. */
function without(rows: readonly ScoreEntry[], others: readonly ScoreEntry[]): ScoreEntry[] {
  const left = [...rows];
  for (const other of others) {
    const index = left.findIndex((row) => isSameRun(row, other));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** Ids cannot tell, since each history counted up by itself. A replay knows a row that has been signed anew. */
function isSameRun(a: ScoreEntry, b: ScoreEntry): boolean {
  const isSameHand = a.replay === b.replay && (a.replay !== undefined || a.name === b.name);
  return isSameHand && a.score === b.score && a.level === b.level && a.date === b.date;
}
