// What a profile has done in the Pentathlon. It holds only the figures: each one's inputs are a scorecard among the replays.
import * as z from 'zod/mini';
import { nameSchema } from './names';
import { gameIdSchema, type RecordFormat } from './RecordFormat';
import { replayIdSchema } from './Replay';
import { eventIdSchema, pointsSchema } from './Scorecard';

const dayResultSchema = z.object({
  card: replayIdSchema,
  date: z.iso.date(),
  /** For a result that came as a file, who played it. Null for the profile's own first try. */
  friend: z.nullable(nameSchema),
  /** For each event that is over, by game. */
  points: z.record(gameIdSchema, pointsSchema),
  /** Once it is finished: the same for two results only if their inputs are. */
  mark: z.nullable(z.string()),
  assisted: z.boolean(),
});

const eventBestSchema = z.object({
  card: replayIdSchema,
  game: gameIdSchema,
  event: eventIdSchema,
  points: pointsSchema,
});

const logbookSchema = z.object({ days: z.array(dayResultSchema), bests: z.array(eventBestSchema) });

export type DayResult = z.infer<typeof dayResultSchema>;
export type EventBest = z.infer<typeof eventBestSchema>;
export type Logbook = z.infer<typeof logbookSchema>;

export const LOGBOOK_FORMAT: RecordFormat<Logbook> = { migrations: [], schema: logbookSchema };

export const NO_LOGBOOK: Logbook = { days: [], bests: [] };

/** Nothing is ever taken out of a logbook, so joining two keeps the further of each day and the better of each best. */
export function mergeLogbooks(ours: Logbook, theirs: Logbook): Logbook {
  return {
    days: highestOfEach(
      [...theirs.days, ...ours.days],
      ({ card }) => card,
      ({ points }) => Object.keys(points).length,
    ),
    bests: highestOfEach(
      [...theirs.bests, ...ours.bests],
      ({ game, event }) => `${game} ${event}`,
      ({ points }) => points,
    ),
  };
}

export function cardIdsIn({ days, bests }: Logbook): string[] {
  return [...days, ...bests].map(({ card }) => card);
}

/** Of equals, the last. */
function highestOfEach<Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => string,
  rankOf: (row: Row) => number,
): Row[] {
  const highest = new Map<string, Row>();
  for (const row of rows) {
    const rival = highest.get(keyOf(row));
    if (rival === undefined || rankOf(row) >= rankOf(rival)) highest.set(keyOf(row), row);
  }
  return [...highest.values()];
}
