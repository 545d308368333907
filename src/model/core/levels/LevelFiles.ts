import { strFromU8, strToU8 } from 'fflate';
import { fingerprint } from '../fingerprint';
import type { LevelSource } from './LevelReader';

export interface LevelFile {
  /** From the folder, with forward slashes. */
  readonly name: string;
  readonly content: Uint8Array;
}

/** All the files of one level, in memory. */
export interface LevelFiles {
  readonly folderName: string;
  /** The file that the level is opened by. Null for the folder as a whole. */
  readonly chosen: string | null;
  readonly files: readonly LevelFile[];
}

export function textFile(name: string, text: string): LevelFile {
  return { name, content: strToU8(text) };
}

export function sourceOfLevel({ folderName, chosen, files }: LevelFiles): LevelSource {
  const readable = files.map(({ name, content }) => ({
    name,
    bytes: content.length,
    read: async () => content,
  }));
  return { folderName, chosen: readable.find(({ name }) => name === chosen) ?? null, files: readable };
}

/** Those of the source's files that are named, and the chosen one. */
export async function filesFrom(source: LevelSource, names: readonly string[] = []): Promise<LevelFiles> {
  const wanted = new Set(names);
  const files: LevelFile[] = [];
  for (const file of source.files) {
    if (file === source.chosen || wanted.has(file.name))
      files.push({ name: file.name, content: await file.read() });
  }
  return { folderName: source.folderName, chosen: source.chosen?.name ?? null, files };
}

/** The same for two levels only if their files have the same names and content. */
export function markOf({ files }: LevelFiles): string {
  const marks = files.map(({ name, content }) => `${name} ${fingerprint(strFromU8(content, true))}`);
  return fingerprint(marks.sort().join('\n'));
}
