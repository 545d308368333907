import * as z from 'zod/mini';
import { fingerprint } from '../core/fingerprint';
import type { RecordFormat } from './RecordFormat';
import { storedRunFromV1, storedRunSchema, tickSchema, type StoredRun } from './StoredRun';

export const replayIdSchema = z.string().check(z.regex(/^[0-9a-f]{16}$/));

const replaySchema = z
  .extend(storedRunSchema, {
    /** Its file's name among the stored replays. It stays when the snapshots are made anew. */
    id: replayIdSchema,
    /** Who played it, if that is known. */
    name: z.string().check(z.maxLength(512)),
    /** How the run ended, which `verify` checks. The last chapter has the snapshot of that moment, and no inputs. */
    result: z.object({
      ticks: tickSchema,
      outcome: z.enum(['playing', 'won', 'lost']),
      score: z.number(),
      level: z.int(),
      hash: z.string(),
    }),
    /** Packed text can be damaged and still unpack, so it needs a check of its own. */
    checksum: z.string(),
  })
  .check(
    z.refine((replay) => replay.checksum === checksumOf(replay), { path: ['checksum'] }),
    z.refine(({ chapters }) => typeof chapters.at(-1)?.snapshot === 'string', { path: ['chapters'] }),
  );

export type Replay = z.infer<typeof replaySchema>;

export const REPLAY_FORMAT: RecordFormat<Replay> = { migrations: [replayFromV1], schema: replaySchema };

export function checksumOf({ level, chapters }: StoredRun): string {
  const parts = chapters.flatMap(({ digest, snapshot, inputs }) => [
    snapshot,
    inputs,
    ...(digest === null ? [] : [digest]),
  ]);
  return fingerprint([level?.content, ...parts].join());
}

/** Scores of version 1 name their replays by checksum. */
function replayFromV1(data: unknown): unknown {
  const run = storedRunFromV1(data);
  return { ...run, id: run.checksum };
}
