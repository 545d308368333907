import { Gunzip, Gzip, gzipSync, strFromU8, strToU8 } from 'fflate';

// Every JavaScript host has these, but their types come only with the DOM's or Node's.
declare function btoa(bytes: string): string;
declare function atob(base64: string): string;

const BYTES_PER_MEGABYTE = 1024 * 1024;
const MAX_UNPACKED_MEGABYTES = 64;

/** Deflate grows data about a thousand times at most, so one slice of this size cannot overshoot the limit far. */
const SLICE_BYTES = 8192;

const GZIP_TRAILER_BYTES = 8;

/** Packing this much takes under a millisecond, and the largest horde's snapshot is done in half a second. */
const PACKING_SLICE_BYTES = 12_288;

/** Makes a text small, and fit to stand in JSON. It can be done a slice at a time, so that no frame pays for it all. */
export class Packer {
  private readonly parts: Uint8Array[] = [];
  /** The fastest level, and a small table, since this happens during play. */
  private readonly stream = new Gzip({ level: 1, mem: 4, mtime: 0 }, (part) => this.parts.push(part));
  private rest: Uint8Array;

  constructor(text: string) {
    this.rest = strToU8(text);
  }

  /** True once `finish` has no more than a slice to do. */
  get isNearlyDone(): boolean {
    return this.rest.length <= PACKING_SLICE_BYTES;
  }

  packSlice(): void {
    if (this.isNearlyDone) return;
    this.stream.push(this.rest.subarray(0, PACKING_SLICE_BYTES));
    // Until its first output, fflate gathers 96 kB, which it would then pack in one frame.
    if (this.parts.length === 0) this.stream.flush();
    this.rest = this.rest.subarray(PACKING_SLICE_BYTES);
  }

  finish(): string {
    while (!this.isNearlyDone) this.packSlice();
    this.stream.push(this.rest, true);
    return toBase64(joined(this.parts));
  }
}

export function pack(text: string): string {
  return new Packer(text).finish();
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
export function compress(text: string): Uint8Array {
  return gzipSync(strToU8(text), { level: 6, mtime: 0 });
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
  return strFromU8(joined(parts));
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
