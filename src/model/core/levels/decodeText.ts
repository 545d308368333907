// Every JavaScript host has this, but its type comes only with the DOM's or Node's.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Bytes 0x80 to 0x9F of Windows-1252. Some versions of Node decode them wrongly, so they are spelled out. */
const WINDOWS_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

const SNIFFED_BYTES = 400;

/** Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Of(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (character) => WINDOWS_EXTRAS.charAt(character.charCodeAt(0) - 0x80));
  }
}

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // With no BOM, digits and separators give it away: every other byte of theirs is zero.
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const excess = zerosAt(1) - zerosAt(0);
  if (Math.abs(excess) <= start.length / 4) return undefined;
  return excess > 0 ? 'utf-16le' : 'utf-16be';
}
