import * as z from 'zod/mini';
import { fingerprint } from '../core/fingerprint';
import type { RecordFormat } from './RecordFormat';
import { storedRunSchema } from './StoredRun';

const savedRunSchema = z
  .extend(storedRunSchema, {
    rulesVersion: z.int().check(z.positive()),
    ticks: z.int().check(z.nonnegative()),
    /** For the menu, which shows it without restoring the world. */
    score: z.number(),
    snapshot: z.string(),
    /** The snapshot's fingerprint, since no schema looks inside it. */
    hash: z.string(),
  })
  .check(z.refine((save) => fingerprint(save.snapshot) === save.hash, { path: ['snapshot'] }));

export type SavedRun = z.infer<typeof savedRunSchema>;

export const SAVED_RUN_FORMAT: RecordFormat<SavedRun> = { migrations: [], schema: savedRunSchema };
