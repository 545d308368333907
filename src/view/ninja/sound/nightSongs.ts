// Shadow's music keeps to the same notes as the rest, so the effects with a tune agree with it too.
import { bell, pad, pluck, roundBass, sawBass } from '../../audio/instruments';
import { rest } from '../../audio/rest';
import type { Song } from '../../audio/Song';
import { flute, koto, TAIKO_KIT } from './instruments';

/** The gardens and the town: a bass on tiptoe, with room between the notes to hear a footstep. */
export const TIPTOE_THEME: Song = {
  beatsPerMinute: 104,
  volume: 0.4,
  plays: 'looping',
  chords: `
    Dm | Dm | Gm | Asus | Dm | F  | Gm   | Asus |
    Bb | Bb | Dm | Dm   | Gm | Bb | Asus | Asus`,
  tracks: {
    melody: {
      instrument: koto,
      volume: 1.4,
      echo: 0.45,
      bars: `
        . . A4 D5 . E5 F5 . | . . E5 . D5 . . .  | . . Bb4 D5 . G5 F5 . | E5 - . . . . . . |
        . . A4 D5 . E5 F5 . | . . A5 . F5 . C5 . | D5 . Bb4 . G4 . Bb4 D5 | E5 . A4 . . . . . |
        ${rest(6)} . . E5 . D5 . Bb4 . | A4 . . . E4 . . .`,
    },
    answer: {
      instrument: flute,
      volume: 0.8,
      echo: 0.5,
      pan: 0.3,
      bars: `${rest(8)}
        F5 - - A5 | Bb5 - A5 F5 | A5 - - - | . F5 E5 D5 | G5 - Bb5 - | D6 - Bb5 F5 | E5 - - - | .`,
    },
    crickets: {
      instrument: bell,
      octave: 6,
      volume: 0.14,
      pan: -0.5,
      echo: 0.4,
      bars: '. . . . . . 5 5 | .',
    },
    bass: { instrument: roundBass, octave: 2, bars: '1 . . 5 . . 8 . | 1 . . 5 . 3 . 5' },
    drums: { kit: TAIKO_KIT, volume: 0.55, bars: 'D . s . . w s . |'.repeat(3) + 'D . s . w . w w' },
  },
};

/** The temple and the castle: a slow flute over bells and falling strings. */
export const MOON_THEME: Song = {
  beatsPerMinute: 92,
  volume: 0.36,
  plays: 'looping',
  chords: `
    Gm | Gm | Dm | Dm | Bb | Am | Gm   | Asus |
    Dm | C  | Bb | F  | Gm | Dm | Asus | Asus`,
  tracks: {
    melody: {
      instrument: flute,
      echo: 0.5,
      bars: `
        D5 - - - - - G5 A5 | Bb5 - - A5 G5 - . . | A5 - - - F5 - E5 F5 | D5 - - - - - . . |
        F5 - - - Bb5 - A5 F5 | E5 - - - A4 - C5 E5 | D5 - Bb4 - D5 - G5 F5 | E5 - - - - - . . |
        A5 - - - D6 - E6 F6 | E6 - - - C6 - G5 -  | F5 - Bb5 - D6 - - C6  | A5 - - - - - . . |
        Bb5 - A5 G5 D5 - G5 - | F5 - E5 D5 A4 - D5 - | E5 - - - D5 - E5 - | A4 - - - . . . .`,
    },
    strings: { instrument: koto, octave: 3, volume: 0.65, pan: -0.4, echo: 0.3, bars: '12 . 10 8 . 5 8 .' },
    haze: { instrument: pad, octave: 3, volume: 0.7, pan: 0.4, bars: '1+5+8' },
    temple: { instrument: bell, octave: 4, volume: 0.4, echo: 0.6, bars: `1 | ${rest(3)}` },
    bass: { instrument: roundBass, octave: 2, bars: '1 - - . . 5 1 .' },
    drums: { kit: TAIKO_KIT, volume: 0.6, bars: 'D . . . w . . s | . . d . w . s s' },
  },
};

/** Races against Yoru, and the duel: two strings that chase each other. */
export const RIVAL_THEME: Song = {
  beatsPerMinute: 144,
  volume: 0.34,
  plays: 'looping',
  chords: `
    Dm | Dm | Bb | Asus | Dm | Dm | Gm   | Asus |
    Gm | Dm | Bb | F    | Gm | Bb | Asus | Asus`,
  tracks: {
    melody: {
      instrument: koto,
      volume: 1.5,
      echo: 0.2,
      pan: -0.2,
      bars: `
        D5 A5 . A5 Bb5 A5 F5 E5 | . | D5 F5 . F5 Bb5 F5 D5 Bb4 | . |
        D6 A5 . A5 Bb5 A5 F5 A5 | . | G5 Bb5 D6 Bb5 G5 D5 G5 Bb5 | A5 E5 A5 E6 A5 . . . |
        G5 . G5 A5 Bb5 . D6 . | A5 . F5 . D5 E5 F5 A5 | Bb5 . Bb5 C6 D6 . F6 . | C6 . A5 . F5 G5 A5 C6 |
        D6 Bb5 G5 Bb5 D6 Bb5 G5 D6 | F6 D6 Bb5 D6 F6 D6 Bb5 F6 | E6 D6 A5 E5 E6 D6 A5 E5 | A5 . E5 . A4 . . .`,
    },
    answer: {
      instrument: flute,
      pan: 0.4,
      echo: 0.3,
      bars: `
        . | D5 A5 - A5 F5 E5 D5 - | . | E5 A5 - A5 E5 D5 A4 - |
        . | F5 D6 - D6 A5 F5 D5 - | ${rest(2)}
        D5 | F5 | F5 | A5 | G5 | Bb5 | A5 | E5 - . .`,
    },
    pulse: { instrument: pluck, octave: 3, volume: 0.5, bars: '. 5 . 8 . 5 . 8' },
    bass: { instrument: sawBass, octave: 2, volume: 0.7, bars: '1 . 1 8 . 1 5 .' },
    drums: { kit: TAIKO_KIT, volume: 0.85, bars: 'D s d D w s d s |'.repeat(3) + 'D d d D d d w w' },
  },
};
