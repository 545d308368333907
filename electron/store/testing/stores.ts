import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Notice } from '../../../src/model/records/bridge';
import { NO_PROGRESS, withCounts } from '../../../src/model/records/Progress';
import { readRecord } from '../../../src/model/records/readRecord';
import { SAVED_RUN_FORMAT, withChecksum, type SavedRun } from '../../../src/model/records/SavedRun';
import { ScoreBook } from '../../../src/model/records/ScoreBook';
import { RecordStore } from '../RecordStore';

export const GAMES = [
  { id: 'galaga', modes: ['arcade', 'classic', 'caravan'] },
  { id: 'zombie', modes: ['survival', 'horde'] },
  { id: 'taxi', modes: ['shift', 'overtime'] },
  { id: 'ninja', modes: ['campaign', 'endless'] },
  { id: 'cyberion', modes: ['story'] },
];

export const RELEASED = path.join(import.meta.dirname, '../../../tests/released/dd44602');

export const ARCADE = { game: 'galaga', mode: 'arcade', level: null };
export const ARCADE_SAVE = 'profiles/first/saves/galaga-arcade.json';

export async function openStore(folder: string, profile?: string) {
  const notices: Notice[] = [];
  const heard = { changes: 0 };
  const store = new RecordStore({
    folder,
    games: GAMES,
    profile,
    notify: (notice) => notices.push(notice),
    onChange: () => heard.changes++,
  });
  await store.loaded;
  return { store, notices, heard, player: store.profiles.playing };
}

/** The records as the next launch would find them. */
export async function reopened(folder: string) {
  return (await openStore(folder)).store.records();
}

export function sampleText(stem: string, version = 2): string {
  return readFileSync(path.join(import.meta.dirname, `../samples/v${version}`, `${stem}.json`), 'utf8');
}

export function sampleData(stem: string, version = 2) {
  return JSON.parse(sampleText(stem, version)).data;
}

export function aSave(change: Partial<SavedRun> = {}) {
  const { data } = readRecord(sampleText('saves/galaga', 1), SAVED_RUN_FORMAT) as any;
  return withChecksum({ ...data, ...change });
}

/** Enters a score as the page does. */
export function earn(store: RecordStore, score: number, replay?: string) {
  const before = store.records().scores;
  const book = new ScoreBook(before, 'Kit');
  book.enter(ARCADE, { score, level: 1, date: '2030-01-01', ...(replay && { replay }) });
  return store.changeScores({ before, after: book.scores });
}

export function countRun(store: RecordStore) {
  const before = store.records().player.progress['galaga'] ?? NO_PROGRESS;
  return store.profiles.playing.changeProgress('galaga', { before, after: withCounts(before, { runs: 1 }) });
}

export function arcadeScores({ scores }: Pick<ReturnType<RecordStore['records']>, 'scores'>) {
  return new ScoreBook(scores).entriesOf(ARCADE).map(({ score }) => score);
}

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll(path.sep, '/'))
    .sort();
}

export function contentsOf(folder: string) {
  return Object.fromEntries(
    filesIn(folder).map((name) => [name, readFileSync(path.join(folder, name), 'latin1')]),
  );
}

export function copyReleased(folder: string): void {
  cpSync(path.join(RELEASED, 'data'), folder, { recursive: true });
}
