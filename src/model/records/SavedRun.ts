import * as z from 'zod/mini';
import { fingerprint } from '../core/fingerprint';
import { isJsonObject, type Json } from '../core/Json';
import { isIntact } from './compression';
import { unpackInputs } from './packedInputs';
import type { RecordFormat } from './RecordFormat';
import { rivalSchema } from './Rival';
import { storedRunFromV1, storedRunSchema, tickSchema } from './StoredRun';

export const savedRunSchema = z.extend(storedRunSchema, {
  ticks: tickSchema,
  /** For the menu, which shows it without restoring the world. */
  score: z.number(),
  /** For the menu too, where the game has a clock of its own. */
  clockTicks: z.optional(tickSchema),
  snapshot: z.string(),
  rival: z.optional(rivalSchema),
});

const checkedSaveSchema = z
  .extend(savedRunSchema, { checksum: z.string() })
  .check(z.refine(({ checksum, ...content }) => checksum === checksumOf(content), { path: ['checksum'] }));

export type SavedRun = z.infer<typeof savedRunSchema>;
export type CheckedSave = z.infer<typeof checkedSaveSchema>;

export const SAVED_RUN_FORMAT: RecordFormat<CheckedSave> = {
  migrations: [saveFromV1],
  schema: checkedSaveSchema,
};

/**
 * Adds a checksum of the whole, so that one changed character anywhere is found as the file is read.
 * Whoever writes the file does this: in a long run it takes more time than a frame has.
 */
export function withChecksum(content: SavedRun): CheckedSave {
  return { ...content, checksum: checksumOf(content) };
}

/** An editor may reorder a file's fields, which changes nothing. */
function checksumOf(content: SavedRun): string {
  const inKeyOrder = (_key: string, value: Json): Json =>
    isJsonObject(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  return fingerprint(JSON.stringify({ ...content, checksum: null }, inKeyOrder));
}

/** Version 1 had a checksum of its snapshot alone, so the rest is checked here as far as it can be without its game. */
function saveFromV1(data: unknown): CheckedSave {
  const { hash, ...run } = storedRunFromV1(data);
  const soundSchema = savedRunSchema.check(
    z.refine(({ snapshot }) => fingerprint(snapshot) === hash, { path: ['snapshot'] }),
    z.refine(({ level }) => level === null || JSON.parse(level.content) !== undefined, { path: ['level'] }),
    z.refine(hasEveryInput, { path: ['inputs'] }),
  );
  return withChecksum(soundSchema.parse(run));
}

function hasEveryInput({ chapters, ticks }: SavedRun): boolean {
  return chapters.every(
    ({ tick, inputs }, index) =>
      isIntact(inputs) && tick + unpackInputs(inputs).length === (chapters[index + 1]?.tick ?? ticks),
  );
}
