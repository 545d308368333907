import { z } from 'zod';
import { fingerprint } from '../core/fingerprint';
import { MAX_SEED } from '../core/Random';
import { gameIdSchema, type RecordFormat } from './RecordFormat';

// The snapshot and the level are JSON text: the main process stores them without knowing a game's insides,
// and text crosses to it far faster than a graph of thousands of objects.
const savedRunSchema = z
  .object({
    game: gameIdSchema,
    mode: z.string().min(1),
    seed: z.int().min(0).max(MAX_SEED),
    level: z.object({ key: z.string().min(1).nullable(), name: z.string(), content: z.string() }).nullable(),
    /** False for practice. */
    ranked: z.boolean(),
    rulesVersion: z.int().positive(),
    ticks: z.int().nonnegative(),
    /** For the menu, which shows it without restoring the world. */
    score: z.number(),
    snapshot: z.string(),
    /** The snapshot's fingerprint, since no schema looks inside it. */
    hash: z.string(),
  })
  .refine((save) => fingerprint(save.snapshot) === save.hash, {
    path: ['snapshot'],
    message: 'does not match its checksum',
  });

export type SavedRun = z.infer<typeof savedRunSchema>;

export const SAVED_RUN_FORMAT: RecordFormat<SavedRun> = { migrations: [], schema: savedRunSchema };
