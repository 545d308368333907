import { describe, expect, it } from 'vitest';
import { readScore } from './notation';
import { hertzOf } from './pitch';

const instrument = (hertz, seconds) => ({ hertz: Math.round(hertz), seconds });
const song = (track, more = {}) => ({
  beatsPerMinute: 60,
  tracks: { one: { instrument, ...track } },
  ...more,
});
const played = (written) =>
  readScore(written).notes.map(({ startSeconds, effect }) => [startSeconds, effect.hertz, effect.seconds]);

it('tunes notes to A 440', () => {
  expect(['A4', 'A2', 'C4', 'F#5', 'Gb5'].map((note) => Math.round(hertzOf(note)))).toEqual([
    440, 110, 262, 740, 740,
  ]);
});

describe('readScore', () => {
  it('shares each bar among its steps, and holds a note across a bar line', () => {
    expect(played(song({ bars: 'A4 . A3 - | - A2 |' }))).toEqual([
      [0, 440, 1],
      [2, 220, 4],
      [6, 110, 2],
    ]);
  });

  it('plays joined notes together', () => {
    expect(played(song({ bars: 'A3+A4' }, { beatsPerBar: 3 }))).toEqual([
      [0, 220, 3],
      [0, 440, 3],
    ]);
  });

  it('repeats a short part, and takes its tones from the chord of the moment', () => {
    const pitches = played(song({ bars: '1 3 5 8', octave: 3 }, { chords: 'Am | A D' })).map(
      ([, hertz]) => hertz,
    );
    expect(pitches).toEqual([220, 262, 330, 440, 220, 277, 220, 294]);
  });

  it('takes drums from the kit', () => {
    const kit = { k: { hertz: 50 }, s: { hertz: 200 } };
    expect(played(song({ kit, bars: 'k s' })).map(([, hertz]) => hertz)).toEqual([50, 200]);
  });

  it.each([
    [{ bars: 'A4 | A4 - - - - - -' }, {}, 'Bar 2 has 7 steps'],
    [{ bars: '- A4' }, {}, 'nothing to hold'],
    [{ bars: 'H4' }, {}, '"H4" is not a note'],
    [{ bars: '1', octave: 3 }, {}, "needs the song's chords"],
    [{ bars: '1', octave: 3 }, { chords: 'Cx' }, '"Cx" is not a chord'],
    [{ bars: '2', octave: 3 }, { chords: 'C' }, 'not 2'],
    [{ bars: 'A4 | A4' }, { chords: 'C | F | G' }, 'A part of 2 bars does not fit a song of 3'],
    [{ bars: 'z', kit: {} }, {}, 'The kit has no "z"'],
  ])('refuses %j %j: %s', (track, more, cause) => {
    expect(() => readScore(song(track, more))).toThrow(cause);
  });
});
