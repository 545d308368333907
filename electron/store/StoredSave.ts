// A save as it lies on disk: the run, and what the store itself knows about it.
import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { RecordFormat } from '../../src/model/records/RecordFormat';
import { SAVED_RUN_FORMAT, type CheckedSave } from '../../src/model/records/SavedRun';
import { slotKey, type SaveSlot } from '../../src/model/records/SaveSlot';

/** These lie beside the run's own fields, outside its checksum. */
const notesSchema = z.object({
  savedAt: z.catch(z.iso.datetime(), new Date(0).toISOString()),
  /** How often the game has crashed after going on from this very moment. */
  crashes: z.catch(z.int().check(z.nonnegative()), 0),
});

export type StoredSave = CheckedSave & z.infer<typeof notesSchema>;

export const STORED_SAVE_FORMAT: RecordFormat<StoredSave> = {
  migrations: SAVED_RUN_FORMAT.migrations.map((migrate) => (data) => ({
    ...z.looseObject({}).parse(migrate(data)),
    ...notesSchema.parse(data),
  })),
  schema: z.intersection(SAVED_RUN_FORMAT.schema, notesSchema),
};

export function runOf({ savedAt: _savedAt, crashes: _crashes, ...run }: StoredSave): CheckedSave {
  return run;
}

/** True if they differ in nothing but the store's notes. */
export function isSameRun(a: CheckedSave, b: CheckedSave): boolean {
  return a.checksum === b.checksum;
}

/** True for the same tick of the same run, even if it has been saved anew. */
export function isSameMoment(a: CheckedSave, b: CheckedSave): boolean {
  return a.seed === b.seed && a.ticks === b.ticks;
}

/** Its file's name without `.json`: `galaga-arcade`, `galaga-arcade-two`, and for a level `taxi-shift-` and a digest of its key. */
export function saveNameOf(slot: SaveSlot): string {
  const mode = slot.mode.replace(/[^a-z0-9]/g, '').slice(0, 32);
  const name = `${slot.game}-${mode}${slot.options?.seats === 2 ? '-two' : ''}`;
  if (mode === slot.mode && (slot.level?.key ?? null) === null) return name;
  return `${name}-${createHash('sha256').update(slotKey(slot)).digest('hex').slice(0, 12)}`;
}
