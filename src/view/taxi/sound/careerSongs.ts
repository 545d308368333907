// A tune for each night of a career, and one for the garage. They keep near D, as the effects do.
import {
  bell,
  brass,
  DRUM_KIT,
  pad,
  piano,
  pluck,
  pulseLead,
  roundBass,
  sawBass,
} from '../../audio/instruments';
import { rest } from '../../audio/rest';
import type { Song } from '../../audio/Song';

function groove(bar: string, fill: string, volume = 0.75): Song['tracks'][string] {
  return { kit: DRUM_KIT, volume, bars: `${bar} |`.repeat(7) + fill };
}

/** Disco, for the first night. */
export const NEON_MILE: Song = {
  beatsPerMinute: 128,
  volume: 0.31,
  plays: 'looping',
  chords:
    'Dm7 | Dm7 | Gm7 | Am7 | Dm7 | Dm7 | Bbmaj7 | A7 | Gm7 | C7 | Fmaj7 | Bbmaj7 | Gm7 | Am7 | Bbmaj7 | A7',
  tracks: {
    melody: {
      instrument: brass,
      echo: 0.2,
      bars: `
        D5 . F5 . A5 G5 . F5  | . D5 - C5 D5 - . .   | Bb4 . D5 . G5 F5 . D5 | . E5 - G5 E5 - . .   |
        D5 . F5 . A5 C6 . A5  | . G5 - F5 A5 - . .   | F5 - D5 F5 - A5 - G5  | E5 - - . A4 C#5 E5 G5 |
        Bb5 - - A5 G5 - D5 F5 | E5 - - G5 - - C6 -   | A5 - - G5 F5 - C5 E5  | D5 - - F5 - - A5 -   |
        Bb5 . Bb5 A5 . G5 . D5 | C6 . C6 A5 . G5 . E5 | D6 - C6 A5 - F5 - G5 | A5 - - - . G5 E5 C#5`,
    },
    guitar: {
      instrument: pluck,
      octave: 4,
      volume: 0.5,
      pan: -0.4,
      bars: '. . 3+7 3+7 . . 3+7 . . 3+7 . . 3+7 . 3+7 .',
    },
    strings: { instrument: pad, octave: 4, pan: 0.35, bars: rest(8) + '3+5+7 |'.repeat(8) },
    bass: { instrument: roundBass, octave: 2, bars: '1 8 1 8 1 8 5 7' },
    drums: groove('k o k+s o k o k+s o', 'k o k+s o s s T t'),
  },
};

/** A swing on cobbles. */
export const OLD_TOWN: Song = {
  beatsPerMinute: 168,
  volume: 0.32,
  plays: 'looping',
  chords: 'Dm | Dm | Gm | Gm | A7 | A7 | Dm | A7 | D7 | D7 | Gm | Gm | Dm | Bb7 | A7 | Dm',
  tracks: {
    melody: {
      instrument: piano,
      echo: 0.15,
      bars: `
        A4 - D5 F5 - A5 G#5 - A5 F5 - D5 | E5 - F5 D5 - - - - - . . . | Bb4 - D5 G5 - Bb5 A5 - Bb5 G5 - D5 | F#5 - G5 E5 - - - - - . . . |
        E5 - G5 Bb5 - A5 G5 - E5 C#5 - A4 | Bb4 - C#5 E5 - G5 F5 - - E5 - - | D5 - F5 A5 - D6 - - - A5 - F5 | E5 - - . . A5 G5 F5 E5 C#5 - . |
        F#5 - A5 C6 - - - - A5 D6 - C6 | A5 - F#5 D5 - - - - - . . . | G5 - Bb5 D6 - - - - Bb5 E6 - D6 | Bb5 - G5 D5 - - - - - . . . |
        A5 - A5 F5 - A5 D6 - - A5 - - | Ab5 - Ab5 F5 - Ab5 D6 - - Bb5 - - | A5 - G5 E5 - C#5 A4 - C#5 E5 - F5 | D5 - - . . A4 D5 - - . . .`,
    },
    guitar: { instrument: pluck, octave: 3, volume: 0.6, pan: 0.35, bars: '. 3+5+8 . 3+5+8' },
    bass: { instrument: roundBass, octave: 2, bars: '1 5 8 5 | 1 3 5 3' },
    drums: groove('k . . s . h k . . s . h', 'k . s s . s T . T t . t', 0.6),
  },
};

/** Five notes, plucked, over hand drums. */
export const LANTERN_MARKET: Song = {
  beatsPerMinute: 136,
  volume: 0.33,
  plays: 'looping',
  chords: 'Dm | Dm | C | Dm | F | C | Gsus | Am | Bb | C | Dm | F | Bb | C | Asus | Dm',
  tracks: {
    melody: {
      instrument: pluck,
      echo: 0.35,
      bars: `
        D5 D5 F5 G5 A5 - A5 C6 | A5 G5 F5 G5 A5 - . .  | G5 G5 A5 C6 G5 - F5 G5 | F5 D5 C5 D5 D5 - . . |
        A5 A5 C6 D6 C6 - A5 C6 | G5 A5 G5 F5 G5 - . .  | D5 G5 A5 G5 D6 - C6 D6 | C6 A5 G5 A5 A5 - . . |
        D6 - - F6 D6 - C6 D6   | C6 - - G5 C6 - A5 G5  | A5 - - D6 A5 - G5 F5   | A5 C6 A5 F5 C5 - . . |
        D5 F5 G5 F5 D6 - C6 D6 | G5 A5 C6 A5 G6 - F6 D6 | D6 C6 A5 G5 A5 G5 F5 C5 | D5 - D6 - D5 - . .`,
    },
    chimes: { instrument: bell, octave: 5, volume: 0.45, pan: 0.4, echo: 0.4, bars: '8 . . 5 . . 1 .' },
    bass: { instrument: sawBass, octave: 2, bars: '1 . . 1 . . 5 . 1 . . 1 . 8 5 .' },
    drums: groove('k . T . s . h T k . T k s . t t', 'k . T T s . T T t t T T t t s c'),
  },
};

/** A bossa nova under the trees. */
export const PARK_DRIVE: Song = {
  beatsPerMinute: 144,
  volume: 0.33,
  plays: 'looping',
  chords:
    'Fmaj7 | Fmaj7 | G7 | G7 | Gm7 | C7 | Am7 | D7 | Bbmaj7 | Bbmaj7 | Am7 | Dm7 | Gm7 | C7 | Fmaj7 | C7',
  tracks: {
    melody: {
      instrument: bell,
      echo: 0.3,
      bars: `
        C5 F5 . A5 . C6 - E6  | - - D6 C6 - A5 - .  | B4 D5 . G5 . B5 - D6  | - - B5 A5 - F5 - .   |
        Bb5 - . A5 . G5 D5 F5 | E5 - - G5 - Bb5 - . | C6 - . B5 . A5 E5 G5  | F#5 - - A5 - C6 - .  |
        D6 - - A5 - - F5 A5   | D6 F6 . D6 . C6 A5 . | C6 - - G5 - - E5 G5  | C6 D6 . A5 . F5 D5 . |
        G5 Bb5 . D6 . F6 - D6 | E6 - C6 Bb5 - G5 - E5 | F5 - A5 - E6 - - -  | - - . . G5 E5 D5 Bb4`,
    },
    keys: {
      instrument: piano,
      octave: 3,
      volume: 0.55,
      pan: -0.35,
      bars: '3+5+7 . . 3+5+7 . . 3+5+7 . | . . 3+5+7 . . 3+5+7 . .',
    },
    bass: { instrument: roundBass, octave: 2, bars: '1 - - 5 5 - - 1' },
    drums: groove('k+h h s k k+h h s k', 'k+h h s k s T t t', 0.55),
  },
};

/** A shanty in the rain. */
export const HARBOUR_ROAD: Song = {
  beatsPerMinute: 120,
  volume: 0.32,
  plays: 'looping',
  chords: 'Dm | Dm | C | Am | Dm | F | Gm Am | Dm | F | C | Dm | Am | Bb | F | Gm A | Dm',
  tracks: {
    melody: {
      instrument: pulseLead,
      echo: 0.3,
      bars: `
        D5 - E5 F5 - G5 A5 - - A5 - F5 | A5 - C6 A5 - F5 D5 - - - - . | C5 - D5 E5 - F5 G5 - - G5 - E5 | A5 - G5 E5 - C5 A4 - - - - . |
        D5 - E5 F5 - G5 A5 - - D6 - C6 | A5 - F5 A5 - C6 F6 - - C6 - A5 | Bb5 - A5 G5 - F5 E5 - F5 G5 - E5 | D5 - - - - - . . . D5 E5 F5 |
        A5 - - C6 - - C6 - A5 F5 - A5 | G5 - - C6 - - E6 - D6 C6 - G5 | F5 - - A5 - - D6 - E6 F6 - D6 | E6 - - C6 - - A5 - - - - . |
        D6 - C6 Bb5 - A5 Bb5 - D6 F6 - D6 | C6 - Bb5 A5 - G5 A5 - C6 F5 - A5 | G5 - Bb5 D6 - Bb5 A5 - G5 E5 - C#5 | D5 - - A4 - - D5 - - . . .`,
    },
    fog: { instrument: pad, octave: 3, pan: 0.3, bars: '1+3+5 1+3+5' },
    bass: { instrument: sawBass, octave: 2, bars: '1 - 1 5 - 5 1 - 1 8 - 5' },
    drums: groove('k . h s . h k . k s . o', 'k . s s . s T T T t t t'),
  },
};

/** For the bridge, and for the last fare of all. */
export const CHASE: Song = {
  beatsPerMinute: 172,
  volume: 0.3,
  plays: 'looping',
  chords: 'Dm | Dm | Eb | Dm | Dm | Dm | Bb | A7 | Gm | Gm | Dm | Dm | Eb | Eb | A7 | A7',
  tracks: {
    melody: {
      instrument: brass,
      echo: 0.2,
      bars: `
        D5 - . D5 . . F5 G#5 | A5 - - - . . . .     | Bb5 - . G5 . . Eb5 G5 | F5 D5 - - . . . .    |
        D5 - . D5 . . F5 G#5 | A5 - D6 - C6 A5 . .  | F6 - . D6 . . Bb5 D6  | C#6 - A5 - G5 - E5 - |
        G5 - - Bb5 - - D6 -  | C#6 D6 . Bb5 . G5 . . | F5 - - A5 - - D6 -   | G#5 A5 . F5 . D5 . . |
        Eb5 G5 Bb5 Eb6 - - Bb5 - | G6 - - Eb6 - - Bb5 - | A5 . A5 . Bb5 . C#6 . | E6 - - - . A5 G5 E5`,
    },
    pulse: { instrument: pluck, octave: 4, volume: 0.45, pan: -0.4, bars: '8 5 3 5 '.repeat(4) },
    bass: { instrument: sawBass, octave: 2, bars: '1 1 3 1 1 5 1 3' },
    drums: groove('k h s k h k s h', 'k s s k s s T t', 0.85),
  },
};

const DAWN_TUNE = `
  D5 - F#5 - A5 G5 - F#5 | E5 - - A4 - - C#5 E5 | D5 - F#5 - B5 A5 - F#5 | G5 - - - - . G5 A5  |
  A5 - F#5 A5 - D6 - C#6 | - - A5 - E5 - F#5 G5 | B5 - A5 G5 - D5 - B5   | A5 - - - - . A5 C#6 |
  D6 - - C#6 - - B5 -    | B5 - - A5 - - G5 -   | F#5 - A5 - D6 - E6 F#6 | E6 - - C#6 - - A5 - |
  B5 - D6 - G6 - F#6 D6  | E6 - - - C#6 - A5 -  | D6 - F6 - E6 - G6 -    | F#6 - - - - - . .`;

/** In D major at last, as the sky lightens. */
export const AIRPORT_RUN: Song = {
  beatsPerMinute: 148,
  volume: 0.31,
  plays: 'looping',
  chords: 'D | A | Bm | G | D | A | G | A | Bm | G | D | F#m | G | A | Bb C | D',
  tracks: {
    melody: {
      instrument: pulseLead,
      echo: 0.3,
      bars: DAWN_TUNE,
    },
    sunrise: { instrument: bell, octave: 4, volume: 0.4, pan: 0.4, echo: 0.3, bars: '1 5 8 10 12 10 8 5' },
    strings: { instrument: pad, octave: 3, pan: -0.3, bars: '1+3+5 1+3+5' },
    bass: { instrument: sawBass, octave: 2, bars: '1 1 1 8 1 1 8 1' },
    drums: groove('k h s h k k s o', 'k s k s T T t c', 0.8),
  },
};

/** The same tune at a stroll, for the ending. */
export const HOMEWARD: Song = {
  ...AIRPORT_RUN,
  beatsPerMinute: 92,
  tracks: {
    ...AIRPORT_RUN.tracks,
    melody: { instrument: piano, echo: 0.35, bars: DAWN_TUNE },
    bass: { instrument: roundBass, octave: 2, bars: '1 - 5 -' },
    drums: groove('k . h . s . h .', 'k . h . s . T t', 0.4),
  },
};

/** A slow blues on Mags's radio. */
export const GARAGE_RADIO: Song = {
  beatsPerMinute: 88,
  volume: 0.32,
  plays: 'looping',
  chords: 'D7 | G7 | D7 | D7 | G7 | G7 | D7 | B7 | Em7 | A7 | F#m7 | B7 | G7 | A7 | D7 | A7',
  tracks: {
    melody: {
      instrument: piano,
      echo: 0.25,
      bars: `
        . . A4 C5 - D5 F5 F#5 - D5 - - | F5 - D5 B4 - - - - - . . . | . . A4 C5 - D5 A5 - G#5 G5 - F5 | D5 - - C5 - A4 - - - . . . |
        . . D5 F5 - G5 Bb5 B5 - G5 - - | F5 - G5 D5 - - - - - . . . | A5 - F#5 D5 - C5 D5 - F#5 A5 - - | A5 - - F#5 - D#5 B4 - - . . . |
        G5 - - E5 - G5 B5 - - G5 - - | A5 - G5 E5 - C#5 - - - . . . | A5 - - F#5 - A5 C#6 - - A5 - - | B5 - A5 F#5 - D#5 - - - . . . |
        D6 - B5 G5 - F5 G5 - - B5 - - | A5 - G5 E5 - C5 C#5 - - A4 - - | D5 - - F5 F#5 A5 D6 - - . . . | . . . A5 - G5 E5 - C#5 A4 - .`,
    },
    organ: { instrument: pad, octave: 3, pan: 0.3, bars: '3+5+7' },
    bass: { instrument: roundBass, octave: 2, bars: '1 3 5 7 | 8 7 5 3' },
    drums: groove('k . h s . h k . h s . h', 'k . h s . h k . s s T t', 0.45),
  },
};
