// All three keep to the notes of D minor and F major, so that the effects with a tune agree with each of them.
import { bell, pad, pulseLead, roundBass, sawBass } from '../../audio/instruments';
import { rest } from '../../audio/rest';
import type { Song } from '../../audio/Song';
import { flute, koto, TAIKO_KIT } from './instruments';

/** Spring and summer: a skipping tune on five notes. */
export const VILLAGE_THEME: Song = {
  beatsPerMinute: 122,
  volume: 0.36,
  plays: 'looping',
  chords: `
    F  | F | Dm | Dm | Bb | C | F  | C |
    F  | F | Dm | Am | Bb | C | F  | F |
    Bb | C | Am | Dm | Gm | Am | Bb | Csus`,
  tracks: {
    melody: {
      instrument: flute,
      echo: 0.25,
      bars: `
        A5 - C6 A5 G5 - F5 G5 | A5 - - C5 F5 - . .   | D5 F5 G5 A5 - - C6 A5 | G5 F5 D5 - - - . C5 |
        D5 - F5 -  G5 F5 D5 F5 | G5 - - A5 G5 - C5 - | F5 G5 A5 C6 D6 - C6 A5 | G5 - - - - - . . |
        A5 - C6 A5 G5 - F5 G5 | A5 - - C6 F6 - . .   | D6 - F6 D6 C6 - A5 C6 | A5 - - G5 A5 - . C6 |
        D6 - C6 A5 F5 - D5 F5 | G5 - A5 G5 C5 - D5 - | F5 - - - - - G5 A5    | F5 - - - . . . . |
        D6 - - - F6 - D6 -    | C6 - - G5 - - A5 C6  | A5 - - - C6 - A5 G5   | F5 - - D5 - - F5 A5 |
        G5 - - - D6 - C6 -    | A5 - - - C6 - D6 -   | F6 - D6 C6 D6 - C6 A5 | G5 - - - C5 D5 F5 G5`,
    },
    strings: {
      instrument: koto,
      octave: 3,
      volume: 0.8,
      pan: -0.35,
      bars: '1 5 8 5 10 8 5 8 | 1 . 8 5 12 10 8 5',
    },
    haze: { instrument: pad, octave: 3, pan: 0.4, bars: rest(16) + '5+8+10 |'.repeat(8) },
    bass: { instrument: roundBass, octave: 2, bars: '1 - . 1 5 - 8 5' },
    drums: { kit: TAIKO_KIT, volume: 0.8, bars: 'D s w s d D w s |'.repeat(3) + 'D s w s d d D d' },
  },
};

/** Autumn and winter: on tiptoe, with the flute answering from far off. */
export const PROWL_THEME: Song = {
  beatsPerMinute: 132,
  volume: 0.38,
  plays: 'looping',
  chords: `
    Dm | Dm | Bb | Asus | Dm | Dm | Gm   | Asus |
    Bb | Bb | F  | F    | Gm | Bb | Asus | Asus`,
  tracks: {
    melody: {
      instrument: koto,
      volume: 1.5,
      echo: 0.3,
      bars: `
        D5 . D5 E5 F5 . A5 . | Bb5 A5 F5 E5 F5 . D5 . | D5 . F5 . Bb5 . A5 F5  | E5 - . A4 E5 . . . |
        D5 . D5 E5 F5 . A5 . | D6 . Bb5 A5 Bb5 . A5 F5 | G5 . Bb5 . D6 Bb5 A5 G5 | A5 - . E5 A4 . . . |
        ${'F5 . D5 . Bb4 . D5 . |'.repeat(2)} ${'F5 . C5 . A4 . C5 . |'.repeat(2)}
        G5 . D5 . Bb4 . D5 . | F5 . D5 . Bb4 . D5 F5 | E5 D5 E5 A5 E5 D5 E5 A5 | Bb5 A5 F5 E5 D5 Bb4 A4 .`,
    },
    answer: {
      instrument: flute,
      echo: 0.4,
      pan: 0.3,
      bars: `${rest(8)}
        D6 - - F6 | E6 D6 Bb5 - | A5 - - C6 | A5 - F5 - | G5 - Bb5 D6 | F6 - D6 - | E6 - - - | A5 - . .`,
    },
    frost: { instrument: bell, octave: 5, volume: 0.35, pan: -0.4, echo: 0.5, bars: '. . . 8 | .' },
    bass: { instrument: roundBass, octave: 2, bars: '1 . 5 . 8 . 5 1' },
    drums: { kit: TAIKO_KIT, volume: 0.85, bars: 'D . s w . D w s |'.repeat(3) + 'D . s w d d w d' },
  },
};

/** Races: festival drums at a run. */
export const RACE_THEME: Song = {
  beatsPerMinute: 160,
  volume: 0.33,
  plays: 'looping',
  chords: `
    Dm | Dm | C | C | Bb | C  | Dm | Am |
    F  | C  | Gm | Dm | Bb | C | Asus | Am`,
  tracks: {
    melody: {
      instrument: pulseLead,
      echo: 0.2,
      bars: `
        D5 D5 F5 G5 A5 - G5 A5 | C6 A5 G5 F5 A5 - D5 - | C5 C5 D5 F5 G5 - F5 G5 | A5 G5 F5 D5 G5 - C5 - |
        D5 F5 - D5 F5 G5 - F5  | G5 A5 - G5 C6 - A5 C6 | D6 - A5 - F5 G5 A5 F5  | A5 - - - . A5 C6 D6 |
        F6 - - D6 C6 - A5 -    | G5 - - A5 C6 - G5 -   | D6 - - C6 D6 - G5 -    | A5 - - F5 D5 - F5 G5 |
        F5 F5 G5 F5 D6 - C6 -  | G5 G5 A5 G5 C6 - D6 - | E6 - D6 - A5 - D6 E6   | A5 G5 E5 C5 A4 - . .`,
    },
    strings: { instrument: koto, octave: 3, volume: 0.7, pan: -0.4, bars: '8 5 12 5 8 10 12 5' },
    bass: { instrument: sawBass, octave: 2, volume: 0.8, bars: '1 1 8 1 1 8 5 8' },
    drums: {
      kit: TAIKO_KIT,
      bars: 'D . d d D w d . D . d d D D w . |'.repeat(3) + 'D d d d D d d d D w D w D D D .',
    },
  },
};
