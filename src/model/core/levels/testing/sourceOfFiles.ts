import type { LevelSource } from '../LevelReader';

/** A folder that holds these files, opened by one of them or, with null, as a whole. */
export function sourceOfFiles(
  contents: Record<string, string | Uint8Array>,
  chosen: string | null,
  folderName = 'folder',
): LevelSource {
  const files = Object.entries(contents).map(([name, content]) => {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    return { name, bytes: bytes.length, read: async () => bytes };
  });
  return { folderName, chosen: files.find(({ name }) => name === chosen) ?? null, files };
}
