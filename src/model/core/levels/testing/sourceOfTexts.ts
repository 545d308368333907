import type { LevelSource } from '../LevelReader';

/** A folder that holds these texts, opened by one of them or, with null, as a whole. */
export function sourceOfTexts(texts: Record<string, string>, chosen: string | null): LevelSource {
  const files = Object.entries(texts).map(([name, text]) => {
    const bytes = new TextEncoder().encode(text);
    return { name, bytes: bytes.length, read: async () => bytes };
  });
  return { folderName: 'folder', chosen: files.find(({ name }) => name === chosen) ?? null, files };
}
