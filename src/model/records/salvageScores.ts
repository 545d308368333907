import * as z from 'zod/mini';
import { ranked } from './merge';
import { nameSchema } from './names';
import { wrongValue, type Place } from './readRecord';
import { entrySchema, TABLE_LENGTH, tableKey, tableSchema, type Scores, type ScoreTable } from './Scores';

export interface Fault {
  /** It follows the file's name. */
  readonly cause: string;
  readonly place: Place;
}

/** What is sound in a file, and what is not. */
export interface Salvage<Data> {
  readonly data: Data;
  readonly faults: readonly Fault[];
}

const fileOutline = z.object({ lastName: z.optional(z.unknown()), tables: z.array(z.unknown()) });
const tableOutline = z.extend(tableSchema, { entries: z.array(z.unknown()) });

/** Someone who adds a row need not think of an id. */
const rowSchema = z.extend(entrySchema, { id: z.catch(entrySchema.shape.id, 1) });

/** Reads scores that a person may have edited: a bad row costs only itself, and the rest is put in order. */
export function salvageScores(data: unknown): Salvage<Scores> | undefined {
  const file = fileOutline.safeParse(data).data;
  if (file === undefined) return undefined;

  const faults: Fault[] = [];
  function check<Part>(schema: z.ZodMiniType<Part>, value: unknown, at: Place): Part | undefined {
    const checked = schema.safeParse(value);
    if (checked.success) return checked.data;
    const place = [...at, ...(checked.error.issues[0]?.path ?? [])];
    faults.push({ cause: wrongValue(String(place.findLast((step) => typeof step === 'string'))), place });
    return undefined;
  }

  const lastName = check(z.optional(nameSchema), file.lastName, ['lastName']);
  const tables = new Map<string, ScoreTable>();
  for (const [index, written] of file.tables.entries()) {
    const place = ['tables', index];
    const table = check(tableOutline, written, place);
    if (table === undefined) continue;
    const rows = table.entries.flatMap((row, at) => check(rowSchema, row, [...place, 'entries', at]) ?? []);
    const entries = ranked([...(tables.get(tableKey(table))?.entries ?? []), ...rows], table);
    if (entries.length > TABLE_LENGTH)
      faults.push({ cause: 'had more than ten scores for the table', place });
    tables.set(tableKey(table), { ...table, entries: entries.slice(0, TABLE_LENGTH) });
  }
  return { data: { ...(lastName !== undefined && { lastName }), tables: [...tables.values()] }, faults };
}
