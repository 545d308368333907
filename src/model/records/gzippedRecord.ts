import { strFromU8, strToU8 } from 'fflate';
import { compress, decompress, matchesTrailer } from './compression';
import { readRecord, recordText } from './readRecord';
import type { RecordFormat } from './RecordFormat';

export function gzipRecord<Data>(data: Data, format: RecordFormat<Data>): Uint8Array {
  return compress(recordText(data, format));
}

/** Unless the record is sound, throws what `refuse` makes of a cause such as "it is damaged". */
export function gunzipRecord<Data>(
  bytes: Uint8Array,
  format: RecordFormat<Data>,
  refuse: (cause: string) => Error,
): Data {
  let text: string;
  try {
    text = decompress(bytes);
  } catch (error) {
    throw refuse(error instanceof RangeError ? error.message : 'it is damaged or cut short');
  }
  if (!matchesTrailer(text, bytes)) throw refuse('it is damaged or cut short');

  const reading = readRecord(text, format);
  if (reading.kind === 'newer') throw refuse('it is from a newer version of Pentacade');
  if (reading.kind === 'damaged') throw refuse(`it is damaged (it ${reading.cause})`);
  return reading.data;
}

/** A first line that says what kind of file it is. */
export function withHeading(heading: string, body: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(heading.length + body.length);
  bytes.set(strToU8(heading));
  bytes.set(body, heading.length);
  return bytes;
}

export function hasHeading(heading: string, bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, heading.length), true) === heading;
}
