import { z } from 'zod';
import { fingerprint } from '../core/fingerprint';
import type { RecordFormat } from './RecordFormat';
import { storedRunSchema } from './StoredRun';

const savedRunSchema = storedRunSchema
  .extend({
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
