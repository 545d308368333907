import { z } from 'zod';
import type { RecordFormat } from './RecordFormat';

const progressSchema = z.object({
  /** The best that the player has reached in each thing that a game keeps count of: stars, medals, levels. */
  bests: z.record(z.string(), z.number()),
});

export type Progress = z.infer<typeof progressSchema>;

export const PROGRESS_FORMAT: RecordFormat<Progress> = { migrations: [], schema: progressSchema };

export const NO_PROGRESS: Progress = { bests: {} };
