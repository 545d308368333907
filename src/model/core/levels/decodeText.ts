import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Encoding from 'encoding-japanese';

/** The detector's names for the kinds of Unicode, with the decoder's. */
const UNICODE: Readonly<Record<string, string>> = { UTF16LE: 'utf-16le', UTF16BE: 'utf-16be', UTF8: 'utf-8' };

const ESCAPE = 0x1b;
const SPACE = 0x20;

export interface DecodedText {
  readonly text: string;
  /** If not, it was read as Windows-1252, since no detector can tell one code page from another in a short table. */
  readonly isUnicode: boolean;
}

/** Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252. */
export function decodeText(bytes: Uint8Array): DecodedText {
  // The detector would take the zeros that old tools pad a file with for UTF-16, and an escape for a Japanese encoding.
  let content = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
  if (content.includes(ESCAPE)) content = content.map((byte) => (byte === ESCAPE ? SPACE : byte));
  const unicode = UNICODE[String(Encoding.detect(content, Object.keys(UNICODE)))];
  return {
    text: legacyHookDecode(bytes, unicode ?? 'windows-1252'),
    isUnicode: unicode !== undefined || content.length === 0,
  };
}
