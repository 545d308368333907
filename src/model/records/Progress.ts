import { z } from 'zod';
import type { RecordFormat } from './RecordFormat';

const progressSchema = z.object({
  /** The best that the player has reached in each thing that a game keeps count of: stars, medals, levels. */
  bests: z.record(z.string(), z.number()),
});

export type Progress = z.infer<typeof progressSchema>;

export const PROGRESS_FORMAT: RecordFormat<Progress> = { migrations: [], schema: progressSchema };

export const NO_PROGRESS: Progress = { bests: {} };

/** The progress with these bests in it. It is the very same object if none of them is an improvement. */
export function withBests(progress: Progress, bests: Readonly<Record<string, number>>): Progress {
  const better = Object.entries(bests).filter(([name, value]) => value > (progress.bests[name] ?? 0));
  return better.length === 0
    ? progress
    : { ...progress, bests: { ...progress.bests, ...Object.fromEntries(better) } };
}
