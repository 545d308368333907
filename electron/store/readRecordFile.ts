import { readFileSync } from 'node:fs';
import { decodeText } from '../../src/model/core/levels/decodeText';
import { readRecord, type RecordReading } from '../../src/model/records/readRecord';
import type { RecordFormat } from '../../src/model/records/RecordFormat';
import { causeOf, isMissing } from '../files/fileErrors';

export type FileReading<Data> =
  | RecordReading<Data>
  | { readonly kind: 'missing' }
  | { readonly kind: 'unreadable'; readonly cause: string };

/** Files are read only at launch, when the event loop is too busy to answer promptly. */
export function readRecordFile<Data>(file: string, format: RecordFormat<Data>): FileReading<Data> {
  try {
    return readRecord(decodeText(readFileSync(file)).text, format);
  } catch (error) {
    return isMissing(error) ? { kind: 'missing' } : { kind: 'unreadable', cause: causeOf(error) };
  }
}
