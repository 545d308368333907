// What a save and a replay have in common.
import * as z from 'zod/mini';
import { MAX_SEED } from '../core/Random';
import { DEFAULT_OPTIONS, DIFFICULTIES } from '../core/RunOptions';
import { secondsToTicks } from '../core/time';
import { gameIdSchema } from './RecordFormat';

/** A recording begins a new chapter this often. */
export const CHAPTER_TICKS = secondsToTicks(30);

export const tickSchema = z.int().check(z.nonnegative());
const versionSchema = z.int().check(z.positive());

const chapterSchema = z.object({
  /** Where it starts. */
  tick: tickSchema,
  /** The run's own, unless its game has `upgrades` and the run went on across one. */
  rulesVersion: versionSchema,
  /** Of the world at `tick`. Null in a run from format version 1. */
  digest: z.nullable(z.string()),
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

const milestoneSchema = z.object({ tick: tickSchema, kind: z.enum(['level', 'boss', 'death', 'turn']) });

export type Milestone = z.infer<typeof milestoneSchema>;

/** Who sits in a seat. A guest has no profile. */
const seatPlayerSchema = z.object({
  name: z.string().check(z.minLength(1), z.maxLength(512)),
  profile: z.nullable(z.string()),
});

export type SeatPlayer = z.infer<typeof seatPlayerSchema>;

/** How a run stands with the records: see `earnings.ts`. */
export const standingSchema = z.object({
  /** In a run for two, unless autopilots played it. */
  players: z.nullable(z.readonly(z.tuple([seatPlayerSchema, seatPlayerSchema]))),
  /** Rewind, take-over or an assist was used. */
  assisted: z.boolean(),
  /** It began as a replay. */
  takenOver: z.boolean(),
  /** The part of its figures that belongs to an earlier run, which it went on from. */
  inherited: z.record(z.string(), z.number()),
  /** The replay of that earlier run, if it was the player's own and has a score that this one may improve on. */
  earlierReplay: z.nullable(z.string()),
  /** The ids of the goals that it was the first to meet. */
  goalsMet: z.array(z.string()),
  /** How near it has come to each goal that has a target, by id. */
  goalCounts: z.record(z.string(), z.number()),
});

export type Standing = z.infer<typeof standingSchema>;

export const UNAIDED: Standing = {
  players: null,
  assisted: false,
  takenOver: false,
  inherited: {},
  earlierReplay: null,
  goalsMet: [],
  goalCounts: {},
};

// A level and a snapshot are JSON text: the main process stores them without knowing a game's insides,
// and text crosses to it far faster than a graph of thousands of objects.
export const storedRunSchema = z.extend(standingSchema, {
  game: gameIdSchema,
  mode: z.string().check(z.minLength(1)),
  rulesVersion: versionSchema,
  options: z.object({
    difficulty: z.enum(DIFFICULTIES),
    seats: z.literal([1, 2]),
    characters: z.optional(z.readonly(z.array(z.string()).check(z.maxLength(2)))),
    isSeedChosen: z.boolean(),
  }),
  seed: z.int().check(z.gte(0), z.lte(MAX_SEED)),
  level: z.nullable(
    z.object({ key: z.nullable(z.string().check(z.minLength(1))), name: z.string(), content: z.string() }),
  ),
  /** The mark of the model that wrote its snapshots and milestones. Null in a run from format version 1. */
  layout: z.nullable(z.string()),
  chapters: z.array(chapterSchema).check(z.refine(areInOrder)),
  milestones: z.array(milestoneSchema),
});

export type StoredRun = z.infer<typeof storedRunSchema>;

const runV1Schema = z.looseObject({
  chapters: z.array(z.looseObject({ rulesVersion: versionSchema })),
  rulesVersion: z.optional(versionSchema),
});

/** Version 1 had no options, digests or layout mark, and a replay named its rules in its chapters alone. */
export function storedRunFromV1(data: unknown): Record<string, unknown> {
  const { chapters, rulesVersion, ...rest } = runV1Schema.parse(data);
  return {
    ...UNAIDED,
    ...rest,
    rulesVersion: rulesVersion ?? chapters.at(-1)?.rulesVersion,
    options: DEFAULT_OPTIONS,
    layout: null,
    chapters: chapters.map((chapter) => ({ ...chapter, digest: null })),
    milestones: [],
  };
}
