// Finds every song and effect that the shell or a game's sound/ folder exports, so a new one needs no listing.
import type { Song } from '../../src/view/audio/Song';
import type { SoundEffect } from '../../src/view/audio/SoundEffect';

export interface Collection {
  readonly songs: Map<string, Song>;
  readonly effects: Map<string, SoundEffect>;
}

const modules = import.meta.glob(
  [
    '../../src/view/audio/shellSounds.ts',
    '../../src/view/*/sound/**/*.ts',
    '!**/*.test.ts',
    '!**/testing/**',
  ],
  { eager: true },
);

function collect(value: unknown, names: string[], collection: Collection, seen: Set<object>): void {
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  if ('tracks' in value) collection.songs.set(names.join('.'), value as Song);
  else if ('layers' in value) collection.effects.set(names.join('.'), value as SoundEffect);
  else for (const [name, part] of Object.entries(value)) collect(part, [...names, name], collection, seen);
}

/** @param folder of src/view: a game's id, or `audio` for the shell */
export function collectionOf(folder: string): Collection {
  const collection: Collection = { songs: new Map(), effects: new Map() };
  const seen = new Set<object>();
  for (const [file, exported] of Object.entries(modules)) {
    if (file.includes(`/view/${folder}/`)) collect(exported, [], collection, seen);
  }
  return collection;
}
