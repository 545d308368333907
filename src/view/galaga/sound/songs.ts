// All keep to E minor or G major, so that the effects with a tune agree with each of them.
import { bell, brass, DRUM_KIT, pad, pluck, pulseLead, roundBass, sawBass } from '../../audio/instruments';
import { rest } from '../../audio/rest';
import type { Song } from '../../audio/Song';

const DRIVE = 'k h s h k k s h |';
const HALF_TIME = 'k h h h s h h k |';
const FILL = 'k . h . s . h k s s T T t t s s |';

/** A call to arms, a chorus that soars over it, and a quiet stretch among the stars. */
export const EARLY_THEME: Song = {
  beatsPerMinute: 144,
  volume: 0.33,
  plays: 'looping',
  chords: `
    Em | C  | D     | Bm    | Em | C  | Am   | B7 |
    C  | D  | G     | Em    | Am | D  | Bsus | B7 |
    Em | Em | Cmaj7 | Cmaj7 | Am | Am | C    | B7`,
  tracks: {
    melody: {
      instrument: pulseLead,
      echo: 0.25,
      bars: `
        E5 - B4 E5 G5 - F#5 E5 | G5 - - E5 - - C5 E5  | F#5 - D5 F#5 A5 - G5 F#5 | F#5 - - D5 - - B4 D5 |
        E5 - B4 E5 G5 - A5  B5 | C6 - - G5 - - E5 G5  | A5  - -  E5  - A5 G5 E5  | F#5 - - - D#5 - B4 - |
        G5 - -  -  C6 - B5  C6 | D6 - - A5 - - F#5 A5 | B5  - -  -   D6 - C6 B5  | G5 - - E5 - - G5 B5  |
        C6 - -  A5 -  - B5  C6 | D6 - - A5 - - C6 D6  | E6  - -  -   -  - B5 -   | D#6 - - - B5 A5 F#5 D#5 |
        E5 - . . | ${rest(7)}`,
    },
    starlight: {
      instrument: bell,
      volume: 0.8,
      echo: 0.45,
      bars: `${rest(16)}
        B5 - - G5 - - E5 - | . . E5 F#5 G5 - A5 - | B5 - -  G5 -  -  E5 -  | . . E5 G5 B5 - D6 - |
        C6 - - A5 - - E5 - | . . A5 B5  C6 - E6 - | E6 - C6 G5 E5 G5 C6 E6 | D#6 B5 A5 F#5`,
    },
    harmony: { instrument: pluck, octave: 3, volume: 0.7, pan: -0.4, bars: '1 5 8 10 12 10 8 5 '.repeat(2) },
    strings: { instrument: pad, octave: 3, pan: 0.4, bars: rest(8) + '5+8+10 |'.repeat(16) },
    bass: {
      instrument: roundBass,
      octave: 2,
      bars: '1 1 8 1 1 8 1 5 |'.repeat(16) + '1 - - 1 - - 5 - |'.repeat(6) + '1 8 1 8 1 8 1 8 |'.repeat(2),
    },
    drums: {
      kit: DRUM_KIT,
      volume: 0.8,
      bars: (DRIVE.repeat(7) + FILL).repeat(2) + HALF_TIME.repeat(7) + FILL,
    },
    crash: { kit: DRUM_KIT, pan: 0.3, bars: `c | ${rest(7)}` },
  },
};

const OFFBEAT = 'k . o . s . o k k . o . s . o s |';

/** Far from home: a syncopated riff over a rolling bass, which opens out into long notes. */
export const MIDDLE_THEME: Song = {
  beatsPerMinute: 150,
  volume: 0.33,
  plays: 'looping',
  chords: `
    Em | G | A  | C D | Em | G | A    | B7 |
    C  | D | Bm | Em  | Am | C | Bsus | B7`,
  tracks: {
    melody: {
      instrument: pulseLead,
      echo: 0.3,
      bars: `
        B4 - E5 - . E5 G5 E5 | D5 - G5 - . G5 B5 G5 | A5  - - E5  - -  C#5 E5 | G5  - E5 - F#5 - D5  - |
        B4 - E5 - . E5 G5 A5 | B5 - D6 - . B5 A5 G5 | A5  - - C#6 - -  E6  -  | D#6 - B5 - F#5 - A5  - |
        G5 - -  - - E5 G5 C6 | A5 - -  - - F#5 A5 D6 | B5 - - F#5 - D6 C#6 D6 | E6  - -  B5 -  - G5  - |
        C6 - -  B5 - - A5 -  | G5 - -  A5 - - C6 -  | B5  - - -   E5 F#5 A5 - | F#5 - -  - D#5 - .   .`,
    },
    sparkle: {
      instrument: bell,
      octave: 5,
      volume: 0.45,
      pan: 0.4,
      echo: 0.4,
      bars: rest(8) + '1 5 8 5 |'.repeat(8),
    },
    harmony: { instrument: pluck, octave: 3, volume: 0.75, pan: -0.4, bars: '. 5+8+10 '.repeat(4) },
    bass: { instrument: roundBass, octave: 2, bars: '1 - 8 1 - 1 8 5' },
    drums: { kit: DRUM_KIT, volume: 0.75, bars: OFFBEAT.repeat(7) + FILL },
    crash: { kit: DRUM_KIT, pan: 0.3, bars: `c | ${rest(7)}` },
  },
};

/** The last stand: the first theme's opening call, faster and in brass, over a bass that walks downward. */
export const LATE_THEME: Song = {
  beatsPerMinute: 172,
  volume: 0.33,
  plays: 'looping',
  chords: `
    Em | D  | C | B7 | Em | D  | C     | B7 |
    Am | Em | F | C  | Am | Em | F#dim | B7`,
  tracks: {
    melody: {
      instrument: brass,
      echo: 0.2,
      bars: `
        E5 - B4 E5 G5 - F#5 E5 | F#5 - D5 F#5 A5 - G5 F#5 | G5 - E5 G5 C6 - B5 A5 | B5  - - -  F#5 -  D#5 -  |
        E5 - B4 E5 G5 - A5  B5 | D6  - A5 F#5 D5 - F#5 A5 | C6 - G5 E5 C5 - E5 G5 | F#5 - - -  B5  -  .   .  |
        C6 - -  B5 -  - A5  -  | B5  - -  G5  -  - E5  -  | A5 - -  G5 -  - F5 -  | G5  - - E5 -   C5 E5  G5 |
        C6 - -  B5 -  - C6  -  | E6  - -  B5  -  - G5  -  | A5 - C6 -  A5 - F#5 - | B5 A5 G5 F#5 D#5 - B4 -`,
    },
    harmony: { instrument: pluck, octave: 4, volume: 0.55, pan: -0.45, bars: '8 5 3 5 '.repeat(2) },
    strings: { instrument: pad, octave: 3, pan: 0.4, bars: '1+5+10' },
    bass: { instrument: sawBass, octave: 2, bars: '1 1 8 1 1 8 1 8' },
    drums: { kit: DRUM_KIT, volume: 0.85, bars: 'k h s k k h s h |'.repeat(3) + FILL },
    crash: { kit: DRUM_KIT, pan: 0.3, bars: `c | ${rest(3)}` },
  },
};

/** Nothing shoots back here, so it is a fairground shuffle, with three steps to the beat. */
export const CHALLENGE_THEME: Song = {
  beatsPerMinute: 138,
  volume: 0.33,
  plays: 'looping',
  chords: `
    G | Em | C | D  | G  | B7 | C D  | G |
    C | Cm | G | E7 | Am | D7 | G Em | Am D7`,
  tracks: {
    melody: {
      instrument: bell,
      echo: 0.15,
      bars: `
        D5 - G5 B5 - G5 D6  - -  B5 - .  | E5  - G5  B5  - G5  E6  -  -  B5  - . |
        C6 - B5 C6 - E6 G5  - -  E5 - G5 | A5  - G5  F#5 - E5  D5  -  -  .   . . |
        D5 - G5 B5 - G5 D6  - -  B5 - .  | D#5 - F#5 B5  - F#5 D#6 -  -  B5  - . |
        E6 - D6 C6 - G5 F#5 - A5 D6 - C6 | B5  - -   G5  - -   G5  A5 B5 .   . . |
        E6 - -  .  . C6 G5  - C6 E6 - .  | Eb6 - -   .   . C6  G5  -  C6 Eb6 - . |
        D6 - -  .  . B5 G5  - B5 D6 - .  | E6  - D6  B5  - G#5 E5  -  -  .   . . |
        A5 - B5 C6 - A5 E6  - -  C6 - .  | F#5 - G5  A5  - F#5 D6  -  -  C6  - . |
        B5 - D6 B5 - G5 E5  - G5 B5 - G5 | A5  - C6  E6  - C6  D6  C6 A5 F#5 - .`,
    },
    harmony: { instrument: pluck, octave: 3, volume: 0.8, pan: -0.35, bars: '. . 5+8+10 '.repeat(4) },
    bass: { instrument: roundBass, octave: 2, bars: '1 - . 5 - . 8 - . 5 - . | 1 - . 3 - . 8 - . 5 - 1' },
    drums: {
      kit: DRUM_KIT,
      volume: 0.75,
      bars: `${'k . h s . h k . k s . h |'.repeat(3)} k . h s . h k s s T T t`,
    },
  },
};

const MARCH = 'k . h k s . h . k k h . s . h h |';

/** Low brass over a galloping bass. The chord a semitone above home is what makes it loom. */
export const MOTHERSHIP_THEME: Song = {
  beatsPerMinute: 160,
  volume: 0.33,
  plays: 'looping',
  chords: `
    Em | Em | F  | Em | Em | Em | F    | B7 |
    Am | Am | Bb | Am | C  | F  | Bsus | B7`,
  tracks: {
    melody: {
      instrument: brass,
      echo: 0.2,
      bars: `
        E4 - -  B4 -  - E5 -  | D5 E5  -  B4 -  - G4 -  | A4 - - C5 -  - F5  - | E5  - - - -   - .  .  |
        E4 - -  B4 -  - E5 -  | G5 F#5 -  E5 -  - B4 -  | C5 - - F5 -  - A5  - | F#5 - - - D#5 - B4 -  |
        A4 - -  E5 -  - A5 -  | G5 A5  -  E5 -  - C5 -  | D5 - - F5 -  - Bb5 - | A5  - - - -   - E5 F5 |
        G5 - E5 G5 C6 - B5 G5 | A5 -   F5 A5 C6 - A5 F5 | B5 - - -  E5 - F#5 - | B5 A5 F#5 D#5 B4 A4 F#4 D#4`,
    },
    harmony: { instrument: pad, octave: 3, pan: -0.4, bars: '1+5+10' },
    alarm: { instrument: pluck, octave: 4, volume: 0.55, pan: 0.45, echo: 0.3, bars: '12 8 5 12 8 5 10 8' },
    bass: { instrument: sawBass, octave: 2, bars: '1 - 1 1 1 - 1 1 8 - 1 1 5 - 1 1' },
    drums: { kit: DRUM_KIT, volume: 0.85, bars: `${MARCH.repeat(3)} k . h k s . T T t t T T s s s s` },
    crash: { kit: DRUM_KIT, pan: 0.3, bars: `c | ${rest(3)}` },
  },
};
