import { z } from 'zod';
import { gameIdSchema, type RecordFormat } from './RecordFormat';
import { replayIdSchema } from './Replay';

export const TABLE_LENGTH = 10;

/** Sixteen characters as people count them can be this many UTF-16 units: a family emoji alone takes eleven. */
const MAX_NAME_UNITS = 512;

const entrySchema = z.object({
  /** Counts up, so the lower id is the earlier score. */
  id: z.int().positive(),
  name: z.string().min(1).max(MAX_NAME_UNITS),
  score: z.number(),
  /** The stage or level reached. */
  level: z.int().positive(),
  /** The player's local day. */
  date: z.iso.date(),
  replay: replayIdSchema.optional(),
});

const tableSchema = z.object({
  game: gameIdSchema,
  mode: z.string().min(1),
  /** Null for the mode's own table; a route or a custom level has one to itself. */
  level: z.object({ key: z.string().min(1), name: z.string() }).nullable(),
  /** Set on the separate table for runs that used rewind, take-over or an assist. */
  assisted: z.literal(true).optional(),
  /** Best first. */
  entries: z.array(entrySchema).max(TABLE_LENGTH),
});

const scoresSchema = z.object({
  lastName: z.string().min(1).max(MAX_NAME_UNITS),
  tables: z.array(tableSchema),
});

export type ScoreEntry = z.infer<typeof entrySchema>;
export type ScoreTable = z.infer<typeof tableSchema>;
export type Scores = z.infer<typeof scoresSchema>;

export const SCORES_FORMAT: RecordFormat<Scores> = { migrations: [], schema: scoresSchema };

export const NO_SCORES: Scores = { lastName: 'Player', tables: [] };
