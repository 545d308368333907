import * as z from 'zod/mini';
import type { RecordFormat } from './RecordFormat';

const envelopeSchema = z.object({ version: z.int().check(z.positive()), data: z.optional(z.unknown()) });

const MAX_PLACE_LENGTH = 32;

export type Place = readonly PropertyKey[];

export type RecordReading<Data> =
  | { readonly kind: 'sound'; readonly data: Data }
  /** The cause follows a file's name: "scores.json was empty". The place leads from `data` to a wrong value. */
  | { readonly kind: 'damaged'; readonly cause: string; readonly place?: Place }
  | { readonly kind: 'newer' };

export function currentVersion(format: RecordFormat<unknown>): number {
  return format.migrations.length + 1;
}

/** The text of a stored file, indented so that people can read it. */
export function recordText<Data>(data: Data, format: RecordFormat<Data>): string {
  return `${JSON.stringify({ version: currentVersion(format), data }, null, 2)}\n`;
}

/** Parses a stored file's text, migrates it one version at a time, and validates the result. */
export function readRecord<Data>(text: string, format: RecordFormat<Data>): RecordReading<Data> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return damaged(whyNotJson(text));
  }
  return checkRecord(json, format);
}

/** The same, for a file that has been parsed. */
export function checkRecord<Data>(json: unknown, format: RecordFormat<Data>): RecordReading<Data> {
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) return damaged('had no format version');
  const { version, data } = envelope.data;
  if (version > currentVersion(format)) return { kind: 'newer' };

  let migrated: unknown;
  try {
    migrated = format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data);
  } catch (error) {
    if (error instanceof z.core.$ZodError) return damagedAt(error);
    return damaged(`did not match its format, version ${version}`);
  }

  const checked = format.schema.safeParse(migrated);
  return checked.success ? { kind: 'sound', data: checked.data } : damagedAt(checked.error);
}

export function wrongValue(name: string): string {
  return `had a wrong or missing "${name.slice(0, MAX_PLACE_LENGTH)}"`;
}

function damagedAt({ issues }: z.core.$ZodError): RecordReading<never> {
  const place = issues[0]?.path ?? [];
  return { kind: 'damaged', cause: wrongValue(place.join('.') || 'data'), place };
}

function damaged(cause: string): RecordReading<never> {
  return { kind: 'damaged', cause };
}

function whyNotJson(text: string): string {
  const content = text.trim();
  if (content === '') return 'was empty';
  if (content.includes('\0')) return 'was blanked out, as after a power cut';
  if (content.split('{').length > content.split('}').length) return 'was cut short';
  return 'was not valid JSON';
}
