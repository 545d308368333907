import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { recorded } from '../replay/testing/record';
import { isReplayFile, replayFromBytes, replayToBytes } from './replayFile';

const replay = recorded(2000).toReplay('李');
const bytes = replayToBytes(replay);
const gzipped = (record: unknown) => gzipSync(JSON.stringify(record));

test('a replay comes back from its file as it was', () => {
  expect(replayFromBytes(bytes, 'a')).toEqual(replay);
});

test.each([
  ['it is empty', () => new Uint8Array()],
  ['it is not a replay', () => new Uint8Array(500)],
  ['it is damaged or cut short', () => bytes.subarray(0, bytes.length / 2)],
  ['it is from a newer version', () => gzipped({ version: 99 })],
  [
    'it is damaged (it had a wrong or missing "checksum")',
    () => gzipped({ version: 2, data: { ...replay, chapters: replay.chapters.slice(1) } }),
  ],
  [
    'it is damaged (it had a wrong or missing "chapters")',
    () => gzipped({ version: 2, data: { ...replay, chapters: replay.chapters.toReversed() } }),
  ],
  ['it unpacks to more than 64 MB', () => gzipSync(new Uint8Array(80_000_000), { level: 1 })],
])('a bad file is refused: %s', (cause, file) => {
  expect(() => replayFromBytes(file(), 'run.pentacade')).toThrow(`run.pentacade cannot be played: ${cause}`);
});

test('no changed byte alters the recording unnoticed', () => {
  const property = fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
    let chapters = replay.chapters;
    try {
      chapters = replayFromBytes(bytes.with(at, bytes[at]! ^ flip), 'a').chapters;
    } catch (error) {
      expect(String(error)).toContain('a cannot be played');
    }
    expect(chapters).toEqual(replay.chapters);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['RUN.PENTACADE', new Uint8Array(), true],
  ['run.replay', bytes, true],
  ['notes.md', new Uint8Array([35]), false],
  ['run.txt', bytes, true],
  ['story.ods', new Uint8Array([0x50, 0x4b, 3, 4]), false],
])('%s is a replay or not by its name, and then by its bytes', async (name, content, expected) => {
  expect(await isReplayFile({ name, bytes: content.length, read: async () => content })).toBe(expected);
});
