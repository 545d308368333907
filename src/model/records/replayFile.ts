import type { SourceFile } from '../core/levels/LevelReader';
import { compress, decompress, matchesTrailer } from './compression';
import { readRecord, recordText } from './readRecord';
import { REPLAY_FORMAT, type Replay } from './Replay';

export const REPLAY_EXTENSION = '.pentacade';

/** A replay's file is one gzipped record. */
export function replayToBytes(replay: Replay): Uint8Array {
  return compress(recordText(replay, REPLAY_FORMAT), 6);
}

/** Throws, naming the file and the cause, if it is not a sound replay. */
export function replayFromBytes(bytes: Uint8Array, fileName: string): Replay {
  const refuse = (cause: string): Error => new Error(`${fileName} cannot be played: ${cause}.`);
  if (!isGzip(bytes)) throw refuse(bytes.length === 0 ? 'it is empty' : 'it is not a replay');

  let text: string;
  try {
    text = decompress(bytes);
  } catch (error) {
    throw refuse(error instanceof RangeError ? error.message : 'it is damaged or cut short');
  }
  if (!matchesTrailer(text, bytes)) throw refuse('it is damaged or cut short');

  const reading = readRecord(text, REPLAY_FORMAT);
  if (reading.kind === 'newer') throw refuse('it is from a newer version of Pentacade');
  if (reading.kind === 'damaged') throw refuse(`it is damaged (it ${reading.cause})`);
  return reading.data;
}

/** By its extension, or else by its first bytes, since a replay may be saved under any name. */
export async function isReplayFile(file: SourceFile): Promise<boolean> {
  return file.name.toLowerCase().endsWith(REPLAY_EXTENSION) || isGzip(await file.read());
}

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}
