import { describe, expect, it } from 'vitest';
import { readScore } from '../../src/view/audio/notation';
import { collectionOf } from './catalogue';
import { SOUND_FOLDERS } from './studio';

/** The notes of a track, as text that compares by time and sound. */
function phrase(notes, track, from, to) {
  return notes
    .filter(
      (note) => note.track === track && note.startSeconds > from - 1e-6 && note.startSeconds < to - 1e-6,
    )
    .map(({ startSeconds, effect }) => JSON.stringify([Math.round((startSeconds - from) * 1000), effect]));
}

describe.each(SOUND_FOLDERS)('src/view/%s', (folder) => {
  const { songs, effects } = collectionOf(folder);
  const themes = [...songs].filter(([, song]) => song.plays === 'looping');

  it('has music, and no two effects alike', () => {
    expect(themes.length).toBeGreaterThan(0);
    expect(new Set([...effects.values()].map((effect) => JSON.stringify(effect))).size).toBe(effects.size);
  });

  it.each(themes)('%s has melody, bass and drums, and 16 bars before it repeats', (_, song) => {
    const { bars, seconds, notes } = readScore(song);
    expect(bars).toBeGreaterThanOrEqual(16);
    for (const role of ['melody', 'bass', 'drums']) {
      expect(phrase(notes, song.tracks[role], 0, seconds), role).not.toEqual([]);
    }
    const eightBars = (8 * seconds) / bars;
    const [first, second] = [0, eightBars].map((from) =>
      phrase(notes, song.tracks.melody, from, from + eightBars),
    );
    expect(second).not.toEqual(first);
  });
});
