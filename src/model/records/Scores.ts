import * as z from 'zod/mini';
import { gameIdSchema, type RecordFormat } from './RecordFormat';
import { replayIdSchema } from './Replay';

export const TABLE_LENGTH = 10;

/** Sixteen characters as people count them can be this many UTF-16 units: a family emoji alone takes eleven. */
const MAX_NAME_UNITS = 512;

const entrySchema = z.object({
  /** Counts up, so the lower id is the earlier score. */
  id: z.int().check(z.positive()),
  name: z.string().check(z.minLength(1), z.maxLength(MAX_NAME_UNITS)),
  score: z.number(),
  /** The stage or level reached. */
  level: z.int().check(z.positive()),
  /** The player's local day. */
  date: z.iso.date(),
  replay: z.optional(replayIdSchema),
});

const tableSchema = z.object({
  game: gameIdSchema,
  mode: z.string().check(z.minLength(1)),
  /** Null for the mode's own table; a route or a custom level has one to itself. */
  level: z.nullable(z.object({ key: z.string().check(z.minLength(1)), name: z.string() })),
  /** Set on the separate table for runs that used rewind, take-over or an assist. */
  assisted: z.optional(z.literal(true)),
  /** Best first. */
  entries: z.array(entrySchema).check(z.maxLength(TABLE_LENGTH)),
});

const scoresSchema = z.object({
  lastName: z.string().check(z.minLength(1), z.maxLength(MAX_NAME_UNITS)),
  tables: z.array(tableSchema),
});

export type ScoreEntry = z.infer<typeof entrySchema>;
export type ScoreTable = z.infer<typeof tableSchema>;
export type Scores = z.infer<typeof scoresSchema>;

export const SCORES_FORMAT: RecordFormat<Scores> = { migrations: [], schema: scoresSchema };

export const NO_SCORES: Scores = { lastName: 'Player', tables: [] };
