import * as z from 'zod/mini';
import type { RecordFormat } from './RecordFormat';

const progressSchema = z.object({
  /** The best that the player has reached in each thing that a game keeps count of: stars, medals, levels. */
  bests: z.record(z.string(), z.number()),
  /** The day on which each goal was first met, by the goal's id. */
  goals: z.record(z.string(), z.iso.date()),
  /** Summed over every finished run: `runs`, `ticks`, and whatever the game counts. */
  totals: z.record(z.string(), z.number()),
});

export type Progress = z.infer<typeof progressSchema>;

export const PROGRESS_FORMAT: RecordFormat<Progress> = { migrations: [], schema: progressSchema };

export const NO_PROGRESS: Progress = { bests: {}, goals: {}, totals: {} };

type Numbers = Readonly<Record<string, number>>;

/** The progress with these bests in it. It is the very same object if none of them is an improvement. */
export function withBests(progress: Progress, bests: Numbers): Progress {
  const better = Object.entries(bests).filter(([name, value]) => value > (progress.bests[name] ?? 0));
  if (better.length === 0) return progress;
  return { ...progress, bests: { ...progress.bests, ...Object.fromEntries(better) } };
}

export function withGoal(progress: Progress, id: string, date: string): Progress {
  return { ...progress, goals: { [id]: date, ...progress.goals } };
}

export function withCounts(progress: Progress, counts: Numbers): Progress {
  const sums = Object.entries(counts).map(([name, count]) => [name, (progress.totals[name] ?? 0) + count]);
  return { ...progress, totals: { ...progress.totals, ...Object.fromEntries(sums) } };
}
