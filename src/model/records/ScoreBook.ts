import { DEFAULT_NAME, finishName } from './names';
import { meritOf, TABLE_LENGTH, tableKey, type ScoreEntry, type Scores, type ScoreTable } from './Scores';

/** Which top ten: each game and mode has one, and so does each level that is played by itself. */
export type TableId = Omit<ScoreTable, 'entries'>;

export type Result = Omit<ScoreEntry, 'id' | 'name'> & Partial<Pick<ScoreEntry, 'name'>>;

export interface Placing {
  readonly table: TableId;
  readonly entryId: number;
  /** From 1. */
  readonly rank: number;
}

/** Every top ten, and the rules for getting into one. */
export class ScoreBook {
  constructor(
    private current: Scores,
    private signature = DEFAULT_NAME,
  ) {}

  get scores(): Scores {
    return this.current;
  }

  /** What the next score is entered under. */
  get lastName(): string {
    return this.signature;
  }

  entriesOf(id: TableId): readonly ScoreEntry[] {
    return this.current.tables.find((table) => isTable(table, id))?.entries ?? [];
  }

  bestOf(id: TableId): number {
    return this.entriesOf(id)[0]?.score ?? 0;
  }

  /** The mode's own table, then that of each level with a score, then each of fastest wins that has one. */
  tablesOf(own: TableId): [TableId, ...TableId[]] {
    const tablesLike = (id: TableId): TableId[] =>
      this.current.tables
        .filter((table) => isTable({ ...table, level: null }, id))
        .map(({ level }) => ({ ...id, level }));
    return [own, ...tablesLike(own).filter(({ level }) => level !== null), ...tablesLike(fastestOf(own))];
  }

  /** Enters a result under its own name, or the last one used. Null if it earned no place, as a score of nothing never does. */
  enter(table: TableId, result: Result): Placing | null {
    const entries = this.entriesOf(table);
    // Counting equal scores as better is what ranks the earlier one first.
    const index = entries.filter((entry) => meritOf(entry, table) >= meritOf(result, table)).length;
    if (result.score <= 0 || index >= TABLE_LENGTH) return null;

    const id = Math.max(0, ...entries.map((entry) => entry.id)) + 1;
    const entry = { id, name: this.lastName, ...result };
    this.replace(table, entries.toSpliced(index, 0, entry).slice(0, TABLE_LENGTH));
    return { table, entryId: id, rank: index + 1 };
  }

  /** Sets the name that the next score is entered under. A blank one changes nothing. */
  useName(typed: string): void {
    const name = finishName(typed);
    if (name !== '') this.signature = name;
  }

  /** The same run's row among the fastest wins is signed with it. */
  rename({ table, entryId }: Placing, typed: string): void {
    this.useName(typed);
    const replay = this.entriesOf(table).find(({ id }) => id === entryId)?.replay;
    this.sign(table, ({ id }) => id === entryId);
    if (replay !== undefined) this.sign(fastestOf(table), (entry) => entry.replay === replay);
  }

  remove(table: TableId, entryId: number): void {
    this.replace(
      table,
      this.entriesOf(table).filter(({ id }) => id !== entryId),
    );
  }

  clear(table: TableId): void {
    this.replace(table, []);
  }

  private sign(table: TableId, isOurs: (entry: ScoreEntry) => boolean): void {
    const name = this.lastName;
    this.replace(
      table,
      this.entriesOf(table).map((entry) => (isOurs(entry) ? { ...entry, name } : entry)),
    );
  }

  private replace(id: TableId, entries: ScoreEntry[]): void {
    const others = this.current.tables.filter((table) => !isTable(table, id));
    const table = { ...id, entries };
    this.current = { ...this.current, tables: entries.length === 0 ? others : [...others, table] };
  }
}

/** The table of fastest wins that goes with a top ten. */
export function fastestOf(table: TableId): TableId {
  return { ...table, fastest: true };
}

function isTable(a: TableId, b: TableId): boolean {
  return tableKey(a) === tableKey(b);
}
