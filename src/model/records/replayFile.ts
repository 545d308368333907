import type { SourceFile } from '../core/levels/LevelReader';
import { gunzipRecord, gzipRecord } from './gzippedRecord';
import { REPLAY_FORMAT, type Replay } from './Replay';

export const REPLAY_EXTENSION = '.pentacade';

/** A replay's file is one gzipped record. */
export function replayToBytes(replay: Replay): Uint8Array {
  return gzipRecord(replay, REPLAY_FORMAT);
}

/** Throws, naming the file and the cause, if it is not a sound replay. */
export function replayFromBytes(bytes: Uint8Array, fileName: string): Replay {
  const refuse = (cause: string): Error => new Error(`${fileName} cannot be played: ${cause}.`);
  if (!isGzip(bytes)) throw refuse(bytes.length === 0 ? 'it is empty' : 'it is not a replay');
  return gunzipRecord(bytes, REPLAY_FORMAT, refuse);
}

/** By its extension, or else by its first bytes, since a replay may be saved under any name. */
export async function isReplayFile(file: SourceFile): Promise<boolean> {
  return file.name.toLowerCase().endsWith(REPLAY_EXTENSION) || isGzip(await file.read());
}

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}
