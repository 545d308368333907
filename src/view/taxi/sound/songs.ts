// Both keep to D minor, so that the effects with a tune agree with each of them.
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

const STRUT = 'k . h k s . h . h k k . s . o . |';
const STRUT_FILL = 'k . h k s . h . s s T . T t t s |';

/** Late-night funk: a horn over an off-beat piano, then a chorus as the lights go by. */
export const CRUISING_THEME: Song = {
  beatsPerMinute: 116,
  volume: 0.32,
  plays: 'looping',
  chords: `
    Dm7    | G7 | Dm7 | G7  | Bbmaj7 | Am7 | Gm7    | A7 |
    Dm7    | G7 | Dm7 | G7  | Bbmaj7 | Am7 | Gm7    | A7 |
    Bbmaj7 | C7 | Am7 | Dm7 | Gm7    | C7  | Fmaj7  | A7`,
  tracks: {
    melody: {
      instrument: brass,
      echo: 0.25,
      bars: `
        . A4 C5 D5 - F5 - D5 | E5 - - B4 - - . .   | . A4 C5 D5 - F5 G5 A5 | G5 - F5 D5 - - . .    |
        . D5 F5 A5 - - G5 F5 | G5 - - E5 - C5 - .  | D5 - F5 - Bb4 - D5 F5 | E5 - - - C#5 - A4 .   |
        . A4 C5 D5 - F5 - A5 | B5 - - G5 - - . .   | . C6 A5 G5 - F5 D5 F5 | G5 - A5 D5 - - . .    |
        . F5 A5 D6 - - C6 A5 | C6 - - G5 - E5 - .  | F5 - G5 - Bb5 - A5 G5 | A5 - - - - . E5 G5    |
        A5 - - - - F5 G5 A5  | Bb5 - - G5 - - E5 G5 | C6 - - - - A5 G5 E5  | F5 - - A5 - - D5 F5   |
        Bb5 - - A5 - G5 F5 G5 | E5 - - G5 - - C6 Bb5 | A5 - - - E5 - F5 -  | E5 - C#5 - A4 - . .`,
    },
    keys: { instrument: piano, octave: 4, volume: 0.45, pan: -0.35, bars: '. 3+5+7 . . 3+5+7 . . 3+5+7' },
    lights: {
      instrument: bell,
      octave: 5,
      volume: 0.4,
      pan: 0.4,
      echo: 0.4,
      bars: rest(16) + '8 5 3 7 . 5 . . |'.repeat(8),
    },
    strings: { instrument: pad, octave: 3, pan: 0.3, bars: rest(8) + '3+5+7 |'.repeat(16) },
    bass: { instrument: roundBass, octave: 2, bars: '1 - . 1 . . 8 . . 5 7 . 8 . 5 . ' },
    drums: { kit: DRUM_KIT, volume: 0.75, bars: STRUT.repeat(7) + STRUT_FILL },
  },
};

/** For the last stretch of the clock. */
export const HURRY_THEME: Song = {
  beatsPerMinute: 156,
  volume: 0.32,
  plays: 'looping',
  chords: 'Dm | Dm | Bb | C | Dm | Dm | Gm | A7 | Bb | C | Dm | F | Gm | Bb | A7 | A7',
  tracks: {
    melody: {
      instrument: pulseLead,
      echo: 0.2,
      bars: `
        D5 . D5 F5 . A5 . G5 | F5 E5 D5 A4 - - . . | D5 . D5 F5 . Bb5 . A5 | G5 F5 E5 C5 - - . .   |
        D5 . D5 F5 . A5 . D6 | C6 A5 F5 A5 - - . . | Bb5 . A5 G5 . D5 G5 Bb5 | A5 - E5 - C#5 - A4 . |
        F5 - - Bb5 - - D6 -  | E6 - - C6 - - G5 -  | F6 - E6 D6 - A5 - D6  | C6 - - A5 - - F5 A5   |
        Bb5 - - G5 - - D6 -  | D6 - C6 Bb5 - F5 - Bb5 | A5 . A5 . C#6 . E6 . | G6 E6 C#6 A5 G5 E5 C#5 A4`,
    },
    harmony: { instrument: pluck, octave: 4, volume: 0.55, pan: -0.4, bars: '1 5 8 5 '.repeat(4) },
    bass: { instrument: sawBass, octave: 2, bars: '1 1 8 1 1 8 1 8' },
    drums: { kit: DRUM_KIT, volume: 0.8, bars: 'k h s h k k s o |'.repeat(7) + STRUT_FILL },
  },
};
