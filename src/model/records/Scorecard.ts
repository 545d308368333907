// A scorecard is a day's Pentathlon, or a try at one event, as its inputs. Its file is a heading, then a gzipped record.
import * as z from 'zod/mini';
import { MAX_SEED } from '../core/Random';
import { gunzipRecord, gzipRecord, hasHeading, withHeading } from './gzippedRecord';
import { nameSchema } from './names';
import { gameIdSchema, type RecordFormat } from './RecordFormat';

const HEADING = 'Pentacade scorecard\n';

/** Each is played to check it, so there is a limit to how long that can take. */
const MAX_ATTEMPTS = 64;

export const eventIdSchema = z.string().check(z.regex(/^[a-z\d-]{1,32}$/));
export const pointsSchema = z.int().check(z.nonnegative());

const attemptSchema = z.object({
  game: gameIdSchema,
  event: eventIdSchema,
  seed: z.int().check(z.gte(0), z.lte(MAX_SEED)),
  /** Packed, as a replay's are. They may stop short of the end, in a day that is still being played. */
  inputs: z.string(),
  points: pointsSchema,
});

export type StoredAttempt = z.infer<typeof attemptSchema>;

const scorecardSchema = z.object({
  /** Null for events that were played alone. */
  date: z.nullable(z.iso.date()),
  name: nameSchema,
  /** Some of it was played at a lower speed. */
  assisted: z.boolean(),
  attempts: z.array(attemptSchema).check(z.minLength(1), z.maxLength(MAX_ATTEMPTS)),
  score: pointsSchema,
});

export type Scorecard = z.infer<typeof scorecardSchema>;

export const SCORECARD_FORMAT: RecordFormat<Scorecard> = { migrations: [], schema: scorecardSchema };

export function scorecardToBytes(card: Scorecard): Uint8Array {
  return withHeading(HEADING, gzipRecord(card, SCORECARD_FORMAT));
}

export function isScorecard(bytes: Uint8Array): boolean {
  return hasHeading(HEADING, bytes);
}

/** Throws, naming the file and the cause, if it is not sound. What it claims is for `verifyScorecard` to check. */
export function scorecardFromBytes(bytes: Uint8Array, fileName: string): Scorecard {
  const refuse = (cause: string): Error => new Error(`${fileName} cannot be opened: ${cause}.`);
  if (!isScorecard(bytes)) throw refuse('it is not a Pentathlon result');
  return gunzipRecord(bytes.subarray(HEADING.length), SCORECARD_FORMAT, refuse);
}
