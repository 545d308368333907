import { readFileSync } from 'node:fs';
import { findNodeAtLocation, parse, parseTree, type ParseError } from 'jsonc-parser';
import * as z from 'zod/mini';
import { decodeText } from '../../src/model/core/levels/decodeText';
import { checkRecord, readRecord, type Place, type RecordReading } from '../../src/model/records/readRecord';
import type { Salvage } from '../../src/model/records/salvageScores';
import { causeOf, isMissing } from '../files/fileErrors';
import type { RecordKind } from './RecordKind';

type TextReading<Data> =
  | Exclude<RecordReading<Data>, { kind: 'damaged' }>
  | { readonly kind: 'damaged'; readonly cause: string; readonly salvaged: Data | undefined };

export type FileReading<Data> =
  | (TextReading<Data> & { readonly text: string })
  | { readonly kind: 'missing' }
  | { readonly kind: 'unreadable'; readonly cause: string };

/** No person has edited a file larger than this, so it is not searched for a line to name. */
const MAX_EDITED_LENGTH = 1_000_000;

const MAX_LINES_NAMED = 3;

/** A file and its good copy. They are read at launch, when the event loop is too busy to answer promptly, and seldom after. */
export function readRecordFiles<Data>(
  file: string,
  copy: string,
  kind: RecordKind<Data>,
): [file: FileReading<Data>, copy: FileReading<Data>] {
  const first = readRecordFile(file, (text) => readEditedText(text, kind));
  // A copy is nearly always a mirror, and checking it again would double the time.
  const second = readRecordFile(copy, (text) =>
    'text' in first && first.text === text ? first : readEditedText(text, kind),
  );
  return [first, second];
}

function readRecordFile<Data>(file: string, read: (text: string) => TextReading<Data>): FileReading<Data> {
  try {
    const { text } = decodeText(readFileSync(file));
    return { ...read(text), text };
  } catch (error) {
    return isMissing(error) ? { kind: 'missing' } : { kind: 'unreadable', cause: causeOf(error) };
  }
}

/** Adds to `readRecord` what someone who edited the file needs: the line of their slip, and the rest of their data. */
function readEditedText<Data>(text: string, kind: RecordKind<Data>): TextReading<Data> {
  const reading = readRecord(text, kind.format);
  if (reading.kind === 'newer') return reading;
  if (reading.kind === 'sound' && kind.salvage === undefined) return reading;
  if (reading.kind === 'damaged' && text.length > MAX_EDITED_LENGTH)
    return { ...reading, salvaged: undefined };

  const errors: ParseError[] = [];
  const json: unknown =
    reading.kind === 'sound' ? JSON.parse(text) : parse(text, errors, { disallowComments: true });
  const salvage = salvageOf(json, kind);
  const fault = salvage?.faults[0];

  if (errors[0] === undefined && salvage !== undefined) {
    if (fault === undefined) return { kind: 'sound', data: salvage.data };
    const lines = salvage.faults.slice(0, MAX_LINES_NAMED).map(({ place }) => lineOfPlace(text, place));
    const others = lines.length > 1 ? ` (see also line ${lines.slice(1).join(' and ')})` : '';
    return { kind: 'damaged', cause: `${fault.cause} on line ${lines[0]}${others}`, salvaged: salvage.data };
  }
  if (reading.kind === 'sound') return reading;
  const line = errors[0] ? lineAt(text, errors[0].offset) : reading.place && lineOfPlace(text, reading.place);
  const hasLines = line !== undefined && text.trim().includes('\n');
  return {
    kind: 'damaged',
    cause: reading.cause + (hasLines ? ` on line ${line}` : ''),
    salvaged: salvage?.data,
  };
}

function salvageOf<Data>(json: unknown, { format, salvage }: RecordKind<Data>): Salvage<Data> | undefined {
  if (salvage === undefined) return undefined;
  const migrated = checkRecord(json, { migrations: format.migrations, schema: z.unknown() });
  return migrated.kind === 'sound' ? salvage(migrated.data) : undefined;
}

/** For a value that is missing, the line of what should have held it. */
function lineOfPlace(text: string, place: Place): number {
  let node = parseTree(text);
  for (const step of ['data', ...place]) {
    node = node && (findNodeAtLocation(node, [typeof step === 'number' ? step : String(step)]) ?? node);
  }
  return lineAt(text, node?.offset ?? 0);
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
