import * as z from 'zod/mini';
import { nameSchema } from './names';
import { gameIdSchema, type RecordFormat } from './RecordFormat';
import { replayIdSchema } from './Replay';

export const TABLE_LENGTH = 10;

export const entrySchema = z.object({
  /** Tells a row from the others in its table. */
  id: z.int().check(z.positive()),
  name: nameSchema,
  score: z.number(),
  /** The stage or level reached. */
  level: z.int().check(z.positive()),
  /** The player's local day. */
  date: z.iso.date(),
  /** How long the run took. An old score may not say. */
  ticks: z.optional(z.int().check(z.nonnegative())),
  /** How far it got, in a game with no stages, such as "12 fares". */
  reached: z.optional(z.string().check(z.maxLength(64))),
  replay: z.optional(replayIdSchema),
});

export const tableSchema = z.object({
  game: gameIdSchema,
  mode: z.string().check(z.minLength(1)),
  /** Null for the mode's own table; a route or a custom level has one to itself. */
  level: z.nullable(z.object({ key: z.string().check(z.minLength(1)), name: z.string() })),
  /** Set on the separate table for runs that used rewind, take-over or an assist. */
  assisted: z.optional(z.literal(true)),
  /** Set on the separate table for runs by two. */
  seats: z.optional(z.literal(2)),
  /** Set on the separate tables for Easy and Hard. */
  difficulty: z.optional(z.enum(['easy', 'hard'])),
  /** Set on a table of wins, which are ranked by how long they took. */
  fastest: z.optional(z.literal(true)),
  /** Best first, and of equal scores the earlier. */
  entries: z.array(entrySchema).check(z.maxLength(TABLE_LENGTH)),
});

const scoresSchema = z.object({
  /** Version 1 kept this here. It stays until a profile has stored it. */
  lastName: z.optional(nameSchema),
  tables: z.array(tableSchema),
});

export type ScoreEntry = z.infer<typeof entrySchema>;
export type ScoreTable = z.infer<typeof tableSchema>;
export type Scores = z.infer<typeof scoresSchema>;

/** Version 1's data reads as it is. The new number keeps that release, which needs `lastName`, from calling the file damaged. */
export const SCORES_FORMAT: RecordFormat<Scores> = { migrations: [(data) => data], schema: scoresSchema };

export const NO_SCORES: Scores = { tables: [] };

/** The same text for all that name one table. */
export function tableKey(table: Omit<ScoreTable, 'entries'>): string {
  const { game, mode, level, assisted, seats, difficulty, fastest } = table;
  return JSON.stringify([game, mode, level?.key, assisted, seats, difficulty, fastest]);
}

/** What a table ranks its rows by. More is better. */
export function meritOf(
  row: Pick<ScoreEntry, 'score' | 'ticks'>,
  { fastest }: Pick<ScoreTable, 'fastest'>,
): number {
  return fastest === true ? -(row.ticks ?? Infinity) : row.score;
}

export function replayIdsIn({ tables }: Scores): Set<string> {
  return new Set(tables.flatMap(({ entries }) => entries.flatMap(({ replay }) => replay ?? [])));
}
