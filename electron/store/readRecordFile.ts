import { readFile } from 'node:fs/promises';
import { decodeText } from '../../src/model/core/levels/decodeText';
import { readRecord, type RecordReading } from '../../src/model/records/readRecord';
import type { RecordFormat } from '../../src/model/records/RecordFormat';
import { causeOf, isMissing } from '../files/fileErrors';

export type FileReading<Data> =
  | RecordReading<Data>
  | { readonly kind: 'missing' }
  | { readonly kind: 'unreadable'; readonly cause: string };

export async function readRecordFile<Data>(
  file: string,
  format: RecordFormat<Data>,
): Promise<FileReading<Data>> {
  try {
    return readRecord(decodeText(await readFile(file)), format);
  } catch (error) {
    return isMissing(error) ? { kind: 'missing' } : { kind: 'unreadable', cause: causeOf(error) };
  }
}
