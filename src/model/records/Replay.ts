import { z } from 'zod';
import { fingerprint } from '../core/fingerprint';
import type { RecordFormat } from './RecordFormat';
import { storedRunSchema, type StoredRun } from './StoredRun';

export const replayIdSchema = z.string().regex(/^[0-9a-f]{16}$/);

const replaySchema = storedRunSchema
  .extend({
    /** Who played it, if that is known. */
    name: z.string().max(512),
    /** How the run ended, which `verify` checks. The last chapter has the snapshot of that moment, and no inputs. */
    result: z.object({
      ticks: z.int().nonnegative(),
      outcome: z.enum(['playing', 'won', 'lost']),
      score: z.number(),
      level: z.int(),
      hash: z.string(),
    }),
    /** Also the replay's id. Packed text can be damaged and still unpack, so it needs a check of its own. */
    checksum: replayIdSchema,
  })
  .refine((replay) => replay.checksum === checksumOf(replay), { path: ['checksum'] })
  .refine(({ chapters }) => typeof chapters.at(-1)?.snapshot === 'string', { path: ['chapters'] });

export type Replay = z.infer<typeof replaySchema>;

export const REPLAY_FORMAT: RecordFormat<Replay> = { migrations: [], schema: replaySchema };

export function checksumOf({ level, chapters }: StoredRun): string {
  return fingerprint(
    [level?.content, ...chapters.flatMap(({ snapshot, inputs }) => [snapshot, inputs])].join(),
  );
}
