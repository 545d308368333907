import * as z from 'zod/mini';
import { fingerprint } from '../core/fingerprint';
import type { RecordFormat } from './RecordFormat';
import { storedRunSchema, type StoredRun } from './StoredRun';

export const replayIdSchema = z.string().check(z.regex(/^[0-9a-f]{16}$/));

const replaySchema = z
  .extend(storedRunSchema, {
    /** Who played it, if that is known. */
    name: z.string().check(z.maxLength(512)),
    /** How the run ended, which `verify` checks. The last chapter has the snapshot of that moment, and no inputs. */
    result: z.object({
      ticks: z.int().check(z.nonnegative()),
      outcome: z.enum(['playing', 'won', 'lost']),
      score: z.number(),
      level: z.int(),
      hash: z.string(),
    }),
    /** Also the replay's id. Packed text can be damaged and still unpack, so it needs a check of its own. */
    checksum: replayIdSchema,
  })
  .check(
    z.refine((replay) => replay.checksum === checksumOf(replay), { path: ['checksum'] }),
    z.refine(({ chapters }) => typeof chapters.at(-1)?.snapshot === 'string', { path: ['chapters'] }),
  );

export type Replay = z.infer<typeof replaySchema>;

export const REPLAY_FORMAT: RecordFormat<Replay> = { migrations: [], schema: replaySchema };

export function checksumOf({ level, chapters }: StoredRun): string {
  return fingerprint(
    [level?.content, ...chapters.flatMap(({ snapshot, inputs }) => [snapshot, inputs])].join(),
  );
}
