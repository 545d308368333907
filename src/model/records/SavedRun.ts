import * as z from 'zod/mini';
import { fingerprint } from '../core/fingerprint';
import { isJsonObject, type Json } from '../core/Json';
import { isIntact } from './compression';
import { unpackInputs } from './packedInputs';
import type { RecordFormat } from './RecordFormat';
import { rivalSchema } from './Rival';
import { storedRunFromV1, storedRunSchema, tickSchema } from './StoredRun';

const contentSchema = z.extend(storedRunSchema, {
  ticks: tickSchema,
  /** For the menu, which shows it without restoring the world. */
  score: z.number(),
  /** For the menu too, where the game has a clock of its own. */
  clockTicks: z.optional(tickSchema),
  snapshot: z.string(),
  rival: z.optional(rivalSchema),
});

const savedRunSchema = z
  .extend(contentSchema, { checksum: z.string() })
  .check(z.refine(({ checksum, ...content }) => checksum === checksumOf(content), { path: ['checksum'] }));

export type SaveContent = z.infer<typeof contentSchema>;
export type SavedRun = z.infer<typeof savedRunSchema>;

export const SAVED_RUN_FORMAT: RecordFormat<SavedRun> = { migrations: [saveFromV1], schema: savedRunSchema };

/** Adds a checksum of the whole, so that one changed character anywhere is found as the file is read. */
export function withChecksum(content: SaveContent): SavedRun {
  return { ...content, checksum: checksumOf(content) };
}

/** An editor may reorder a file's fields, which changes nothing. */
function checksumOf(content: SaveContent): string {
  const inKeyOrder = (_key: string, value: Json): Json =>
    isJsonObject(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  return fingerprint(JSON.stringify({ ...content, checksum: null }, inKeyOrder));
}

/** Version 1 had a checksum of its snapshot alone, so the rest is checked here as far as it can be without its game. */
function saveFromV1(data: unknown): SavedRun {
  const { hash, ...run } = storedRunFromV1(data);
  const soundSchema = contentSchema.check(
    z.refine(({ snapshot }) => fingerprint(snapshot) === hash, { path: ['snapshot'] }),
    z.refine(({ level }) => level === null || JSON.parse(level.content) !== undefined, { path: ['level'] }),
    z.refine(hasEveryInput, { path: ['inputs'] }),
  );
  return withChecksum(soundSchema.parse(run));
}

function hasEveryInput({ chapters, ticks }: SaveContent): boolean {
  return chapters.every(
    ({ tick, inputs }, index) =>
      isIntact(inputs) && tick + unpackInputs(inputs).length === (chapters[index + 1]?.tick ?? ticks),
  );
}
