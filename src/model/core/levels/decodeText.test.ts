import { describe, expect, it } from 'vitest';
import { decodeText } from './decodeText';

const TEXT = 'TAXI,500,600\nCafé – 5 €';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('decodeText', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', utf16(`\ufeff${TEXT}`)],
    ['UTF-16 with no BOM', utf16(TEXT)],
    ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
    ['big-endian UTF-16 with no BOM', utf16(TEXT).swap16()],
    ['Windows-1252', Buffer.from('TAXI,500,600\nCaf\xe9 \x96 5 \x80', 'latin1')],
  ])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));
});
