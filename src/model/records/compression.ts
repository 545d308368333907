import { Gunzip, gzipSync, strFromU8, strToU8 } from 'fflate';

// Every JavaScript host has these, but their types come only with the DOM's or Node's.
declare function btoa(bytes: string): string;
declare function atob(base64: string): string;

const BYTES_PER_MEGABYTE = 1024 * 1024;
const MAX_UNPACKED_MEGABYTES = 64;

/** Deflate grows data about a thousand times at most, so one slice of this size cannot overshoot the limit far. */
const SLICE_BYTES = 8192;

const GZIP_TRAILER_BYTES = 8;

/** Text made small, and fit to stand in JSON. The fastest level, since this happens during play. */
export function pack(text: string): string {
  return toBase64(compress(text, 1));
}

export function unpack(packed: string): string {
  return decompress(fromBase64(packed));
}

export function isIntact(packed: string): boolean {
  return matchesTrailer(unpack(packed), fromBase64(packed));
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}

export function fromBase64(text: string): Uint8Array {
  return strToU8(atob(text), true);
}

/** Gzip ends with a checksum and the length of its text, which unpacking does not look at. */
export function matchesTrailer(text: string, gzip: Uint8Array): boolean {
  const trailerOf = (bytes: Uint8Array): string => bytes.subarray(-GZIP_TRAILER_BYTES).join();
  return trailerOf(gzip) === trailerOf(gzipSync(strToU8(text), { level: 0 }));
}

/** Gzip with no date in it, so that the same text always gives the same bytes. */
export function compress(text: string, level: 1 | 6): Uint8Array {
  return gzipSync(strToU8(text), { level, mtime: 0 });
}

/** Gives up early on data that unpacks to an absurd size. */
export function decompress(bytes: Uint8Array): string {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    size += part.length;
    parts.push(part);
  });
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    if (size > MAX_UNPACKED_MEGABYTES * BYTES_PER_MEGABYTE) {
      throw new RangeError(`it unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB`);
    }
  }

  const whole = new Uint8Array(size);
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return strFromU8(whole);
}
