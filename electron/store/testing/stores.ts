import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Notice } from '../../../src/model/records/bridge';
import { readRecord } from '../../../src/model/records/readRecord';
import { SAVED_RUN_FORMAT } from '../../../src/model/records/SavedRun';
import { RecordStore } from '../RecordStore';

export async function openStore(folder: string) {
  const notices: Notice[] = [];
  const store = new RecordStore(folder, ['galaga'], (notice) => notices.push(notice));
  await store.loaded;
  return { store, notices };
}

export function sampleText(stem: string): string {
  return readFileSync(path.join(import.meta.dirname, '../samples/v1', `${stem}.json`), 'utf8');
}

export function sampleData(stem: string) {
  const text = sampleText(stem);
  return stem.startsWith('saves/') ? (readRecord(text, SAVED_RUN_FORMAT) as any).data : JSON.parse(text).data;
}
