import { Unzip, UnzipInflate } from 'fflate';
import { LIMITS } from '../tuning';

const BYTES_PER_MEGABYTE = 1024 * 1024;

/** Deflate gives at most about a thousand bytes for one, so no slice of this size can run far past the limit. */
const SLICE_BYTES = 4096;

const XML_PART = /\.(xml|rels)$/i;

export class OversizedWorkbook extends Error {}

/** The XML parts of a workbook. It counts the bytes that really come out, as a header may claim any size. */
export function unpackWorkbook(archive: Uint8Array): Record<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  let unpackedBytes = 0;

  const unzip = new Unzip((part) => {
    if (!XML_PART.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(part.name, chunks);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      unpackedBytes += chunk.length;
      chunks.push(chunk);
    };
    part.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < archive.length; start += SLICE_BYTES) {
    unzip.push(archive.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= archive.length);
    if (unpackedBytes > LIMITS.unpackedMegabytes * BYTES_PER_MEGABYTE) {
      throw new OversizedWorkbook(
        `it unpacks to more than ${LIMITS.unpackedMegabytes} MB, which is the limit.`,
      );
    }
  }
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, joined(chunks)]));
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
