import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { RecordStore } from '../../electron/store/RecordStore';
import { GAMES } from '../../electron/store/testing/stores';

/** Opens a data folder as a launch does. Throws if any file in it needed repair. */
export async function openCleanly(folder: string): Promise<RecordStore> {
  const notices: string[] = [];
  const store = new RecordStore({ folder, games: GAMES, notify: ({ text }) => notices.push(text) });
  await store.loaded;
  // A bad good copy is set aside without a notice, so the names are checked as well.
  const strays = namesIn(folder).filter((name) => /\.(tmp|damaged|replaced)-/.test(name));
  assert.deepEqual([...notices, ...strays], [], `Not every file in ${folder} opened cleanly.`);
  return store;
}

export function namesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' });
}
