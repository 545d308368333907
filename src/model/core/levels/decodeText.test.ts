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
  ])('reads %s', (_, bytes) => expect(decodeText(bytes)).toEqual({ text: TEXT, isUnicode: true }));

  it('reads Windows-1252, and says that it was not Unicode', () => {
    const bytes = Buffer.from('TAXI,500,600\nCaf\xe9 \x96 5 \x80', 'latin1');
    expect(decodeText(bytes)).toEqual({ text: TEXT, isUnicode: false });
  });

  it.each(['16 18', 'COIN,480,-1660\n'.repeat(50), '# 桜\n16 18', '{"name":"Ада"}'])(
    'tells the two byte orders apart with no BOM, in text %#',
    (text) => {
      expect([utf16(text), utf16(text).swap16()].map((bytes) => decodeText(bytes).text)).toEqual([
        text,
        text,
      ]);
    },
  );

  it.each(['', '\0\0\0', `${TEXT}\0`, `${TEXT}\0\0\0\0`, `${TEXT}\u001a`, `${'a'.repeat(300_000)}é`])(
    'is not misled by padding, by control codes or by a long plain start, in text %#',
    (text) => expect(decodeText(Buffer.from(text))).toEqual({ text, isUnicode: true }),
  );
});
