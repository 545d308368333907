import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Encoding from 'encoding-japanese';

/** The detector's names for the kinds of Unicode, with the decoder's. */
const UNICODE: Readonly<Record<string, string>> = { UTF16LE: 'utf-16le', UTF16BE: 'utf-16be', UTF8: 'utf-8' };

export interface DecodedText {
  readonly text: string;
  /** If not, it was read as Windows-1252, since no detector can tell one code page from another in a short table. */
  readonly isUnicode: boolean;
}

/** Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252. */
export function decodeText(bytes: Uint8Array): DecodedText {
  // The zeros that old tools pad a file with are no part of its text.
  const content = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
  const unicode = UNICODE[String(Encoding.detect(content, Object.keys(UNICODE)))];
  return {
    text: legacyHookDecode(bytes, unicode ?? 'windows-1252'),
    isUnicode: unicode !== undefined || content.length === 0,
  };
}
