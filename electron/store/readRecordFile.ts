import { readFile } from 'node:fs/promises';
import { readRecord, type RecordReading } from '../../src/model/records/readRecord';
import type { RecordFormat } from '../../src/model/records/RecordFormat';
import { causeOf, isMissing } from '../files/fileErrors';
import { decodeText } from './decodeText';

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
