import * as z from 'zod/mini';
import { labelSchema } from './levelPack';
import { gameIdSchema } from './RecordFormat';

/** Also the name of its files on the shelf. */
export const shelfIdSchema = z.string().check(z.regex(/^[\w-]{1,64}$/));

const DRAFT_PREFIX = 'draft-';

/** What the shelf shows of a level without opening its pack. It can be made again from the pack. */
export const shelfCardSchema = z.object({
  game: gameIdSchema,
  /** Such as `map`. */
  kind: z.string(),
  name: labelSchema,
  author: labelSchema,
  /** Of its top ten. Null if it cannot be played. */
  table: z.nullable(z.object({ mode: z.string(), key: z.string() })),
  /** Why it cannot be played, or else its first warning. */
  finding: z.nullable(z.string()),
  proof: z.enum(['none', 'unchecked', 'proven', 'false']),
  /** Of its files. */
  mark: z.string(),
  changedAt: z.iso.datetime(),
});

export type ShelfCard = z.infer<typeof shelfCardSchema>;

/** Where a level's unsaved work is kept. */
export function draftIdOf(id: string): string {
  return DRAFT_PREFIX + id;
}

export function isDraftId(id: string): boolean {
  return id.startsWith(DRAFT_PREFIX);
}

/** The level's own id, from either that or its draft's. */
export function savedIdOf(id: string): string {
  return isDraftId(id) ? id.slice(DRAFT_PREFIX.length) : id;
}
