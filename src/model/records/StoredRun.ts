// What a save and a replay have in common.
import * as z from 'zod/mini';
import { MAX_SEED } from '../core/Random';
import { secondsToTicks } from '../core/time';
import { gameIdSchema } from './RecordFormat';

/** A recording has a snapshot at least this often. */
export const CHAPTER_TICKS = secondsToTicks(30);

const chapterSchema = z.object({
  /** Where it starts. */
  tick: z.int().check(z.nonnegative()),
  /** The rules that it was played under. A run that was continued in a later release has more than one. */
  rulesVersion: z.int().check(z.positive()),
  /** Packed JSON of the world at `tick`. Null where a very large recording has been thinned. */
  snapshot: z.nullable(z.string()),
  /** Packed lines of `COUNT JSON`: an input, and for how many ticks it was given. */
  inputs: z.string(),
});

export type StoredChapter = z.infer<typeof chapterSchema>;

function areInOrder(chapters: readonly StoredChapter[]): boolean {
  return chapters.every(({ tick, rulesVersion, snapshot }, index) => {
    const before = chapters[index - 1];
    if (before === undefined) return snapshot !== null;
    const follows = tick > before.tick && tick <= before.tick + CHAPTER_TICKS;
    return follows && (snapshot !== null || rulesVersion === before.rulesVersion);
  });
}

// A level and a snapshot are JSON text: the main process stores them without knowing a game's insides,
// and text crosses to it far faster than a graph of thousands of objects.
export const storedRunSchema = z.object({
  game: gameIdSchema,
  mode: z.string().check(z.minLength(1)),
  seed: z.int().check(z.gte(0), z.lte(MAX_SEED)),
  level: z.nullable(
    z.object({ key: z.nullable(z.string().check(z.minLength(1))), name: z.string(), content: z.string() }),
  ),
  /** Rewind, take-over or an assist was used. */
  assisted: z.boolean(),
  chapters: z.array(chapterSchema).check(z.refine(areInOrder)),
});

export type StoredRun = z.infer<typeof storedRunSchema>;
