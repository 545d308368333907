// A tune for each place, one for bosses and one for the shop, in or near D minor. Only the dawn is in the major.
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
import type { Song } from '../../audio/Song';

/** The guns need the room. */
const PLAY = { volume: 0.23, plays: 'looping' } as const;

function drums(bar: string, fill: string): Song['tracks'][string] {
  return { kit: DRUM_KIT, bars: `${bar} |`.repeat(7) + `${fill} |` };
}

/** Surf rock, with the last of the light. */
export const HIGH_STREET_THEME: Song = {
  ...PLAY,
  beatsPerMinute: 140,
  chords: 'Dm | Dm | C | C | Bb | Bb | A | A7 | Dm | F | Gm | Dm | Bb | C | A | A7',
  tracks: {
    melody: {
      instrument: pulseLead,
      echo: 0.35,
      bars: `
        D4 - - F4 A4 - D5 - | C5 A4 - F4 A4 - - . | C4 - - E4 G4 - C5 - | Bb4 G4 - E4 G4 - - . |
        D5 - - Bb4 F4 - Bb4 D5 | F5 - E5 D5 - Bb4 - . | C#5 - - E5 A5 - G5 F5 | E5 - C#5 - A4 - - . |
        A5 A5 A5 - F5 - D5 - | A5 A5 A5 - C6 - A5 - | Bb5 - A5 G5 - D5 - G5 | F5 - E5 D5 - - - . |
        D5 F5 Bb5 - A5 - F5 - | E5 G5 C6 - Bb5 - G5 - | A5 - - - E5 - C#5 - | A4 Bb4 C#5 D5 E5 G5 F5 E5`,
    },
    chop: { instrument: pluck, octave: 3, volume: 0.6, pan: 0.35, bars: '. . 3+5+8 3+5+8 . . 3+5+8 .' },
    bass: { instrument: sawBass, octave: 2, bars: '1 1 5 5 8 8 5 5' },
    drums: drums('k h s s k h s h', 'k s s s T T t t'),
  },
};

/** The shop's own muzak, gone sour. */
export const SUPERMARKET_THEME: Song = {
  ...PLAY,
  beatsPerMinute: 132,
  chords: 'Gm7 | C7 | Fmaj7 | Bbmaj7 | Edim | A7 | Dm | D7 | Gm7 | C7 | Am7 | Dm7 | Ebmaj7 | A7 | Dm | A7',
  tracks: {
    melody: {
      instrument: bell,
      echo: 0.25,
      bars: `
        Bb5 - - A5 - G5 F5 - | E5 - - G5 - - C5 . | A5 - - G5 - F5 E5 - | D5 - - F5 - - A4 . |
        G5 - - E5 - Bb4 - G5 | F5 - E5 C#5 - Bb4 A4 . | D5 - F5 - G#5 A5 - - | F#5 - - A5 - C6 - . |
        D6 - - Bb5 - G5 A5 Bb5 | C6 - - G5 - E5 - . | C6 - - A5 - E5 G5 G#5 | A5 - - F5 - D5 - . |
        G5 - Bb5 - D6 - Eb6 D6 | C#6 - A5 - G5 - E5 . | F5 E5 D5 - - A4 - D5 | C#5 - Eb5 - E5 - A5 .`,
    },
    keys: { instrument: piano, octave: 3, volume: 0.55, pan: -0.35, bars: '3+5+8 . . 3+5+8 . . 3+5+8 .' },
    bass: { instrument: roundBass, octave: 2, bars: '1 - - 5 5 - - 1' },
    drums: drums('k h h s k h s h', 'k h s h s T t s'),
  },
};

/** Wheels over rail joints, and a horn far down the tunnel. */
export const UNDERGROUND_THEME: Song = {
  ...PLAY,
  beatsPerMinute: 126,
  chords: 'Dm | Dm | Dm | Eb | Dm | Dm | Cm | Cm | Gm | Gm | Eb | Eb | Bbm | Bbm | A | A',
  tracks: {
    melody: {
      instrument: brass,
      echo: 0.55,
      bars: `
        A4 - - - | F4 - - . | A4 - D5 C5 | Bb4 - - . | A4 - - - | F5 - E5 D5 | Eb5 - - - | G4 - C5 . |
        D5 - - Bb4 | G5 - F5 D5 | Eb5 - - G5 | Bb5 - - . | F5 - - Db5 | Bb4 - Db5 F5 | E5 - - C#5 | A4 - Bb4 C#5`,
    },
    drips: {
      instrument: bell,
      octave: 5,
      volume: 0.3,
      pan: 0.45,
      echo: 0.6,
      bars: '. . . 8 . . 5 . | . 3 . . . . . .',
    },
    bass: { instrument: sawBass, octave: 2, bars: '1 . 1 1 . 1 8 . 1 . 1 1 . 1 5 .' },
    drums: drums('k . h h k . t t k . h h s . t t', 'k . h h k . s s T T t t s s s s'),
  },
};

/** It climbs, as the sky begins to pale. */
export const ROOFTOP_THEME: Song = {
  ...PLAY,
  beatsPerMinute: 160,
  chords: 'Dm | Bb | F | C | Dm | Bb | C | C | Gm | Dm | Bb | F | Gm | Bb | Asus | A',
  tracks: {
    melody: {
      instrument: pulseLead,
      echo: 0.3,
      bars: `
        D5 - - E5 F5 - A5 - | Bb5 - - A5 F5 - D5 - | C5 - - F5 A5 - C6 - | G5 - - - E5 - C5 . |
        D5 - - E5 F5 - A5 - | D6 - - C6 Bb5 - F5 - | E5 - G5 - C6 - D6 - | E6 - - - - - . . |
        D6 - Bb5 - G5 - A5 Bb5 | A5 - F5 - D5 - E5 F5 | F5 - Bb5 - D6 - C6 Bb5 | C6 - - A5 - - F5 . |
        G5 A5 Bb5 - D6 - Bb5 - | F5 Bb5 D6 - F6 - D6 - | E6 - - - D6 - - - | C#6 - A5 - E5 - C#5 -`,
    },
    strings: { instrument: pad, octave: 3, pan: 0.3, bars: '1+5+10' },
    wind: { instrument: pluck, octave: 4, volume: 0.45, pan: -0.4, bars: '1 5 8 10 8 5 8 5' },
    bass: { instrument: sawBass, octave: 2, bars: '1 8 1 8 1 8 5 8' },
    drums: drums('k h s h k k s o', 'k s k s T T t t'),
  },
};

/** A riff that leans on the flattened second. */
export const BOSS_THEME: Song = {
  ...PLAY,
  beatsPerMinute: 172,
  chords: 'Dm | Eb | Dm | Eb | Dm | Eb | Bb | A | Gm | Ab | Gm | Ab | Bb | Bdim | A | A7',
  tracks: {
    melody: {
      instrument: brass,
      echo: 0.15,
      bars: `
        D4 D4 . D5 . A4 G#4 A4 | Eb4 Eb4 . Eb5 . Bb4 A4 G4 | D4 D4 . D5 . F5 E5 D5 | Eb5 - - Bb4 - - G4 . |
        A4 A4 . A5 . F5 D5 F5 | G5 - Eb5 - Bb4 - Eb5 - | F5 - D5 - Bb4 - D5 F5 | E5 - - - C#5 - A4 . |
        G4 G4 . G5 . D5 C#5 D5 | Ab4 Ab4 . Ab5 . Eb5 D5 C5 | G4 G4 . G5 . Bb5 A5 G5 | Ab5 - - Eb5 - - C5 . |
        D5 - F5 - Bb5 - - - | D5 - F5 - B5 - - - | C#6 - A5 - E5 - A5 - | G5 F5 E5 C#5 Bb4 A4 G4 Eb4`,
    },
    bass: { instrument: sawBass, octave: 2, bars: '1 1 1 8 1 1 5 1' },
    drums: drums('k k s k k k s h', 's s T T t t s s'),
    crash: { kit: DRUM_KIT, pan: 0.3, bars: 'c | . | . | .' },
  },
};

/** A waltz on the trader's wind-up gramophone. */
export const TRADER_THEME: Song = {
  ...PLAY,
  volume: 0.3,
  beatsPerMinute: 150,
  chords: 'Dm | Dm | A7 | A7 | A7 | A7 | Dm | Dm | D7 | D7 | Gm | Gm | Dm | A7 | Dm | A7',
  tracks: {
    melody: {
      instrument: piano,
      echo: 0.2,
      bars: `
        A4 D5 F5 | A5 - G#5 | G5 - E5 | C#5 - . | A4 C#5 E5 | G5 - Bb5 | A5 - F5 | D5 - . |
        D5 F#5 A5 | C6 - A5 | Bb5 - G5 | D5 E5 G5 | F5 - A5 | E5 - C#5 | D5 - - | . E5 C#5`,
    },
    chords: { instrument: pluck, octave: 3, volume: 0.5, pan: 0.3, bars: '. 3+5+8 3+5+8' },
    bass: { instrument: roundBass, octave: 2, bars: '1 . . | 5 . .' },
    drums: { kit: DRUM_KIT, volume: 0.4, bars: 'k h h' },
  },
};

/** The rooftop's tune, in the major at last. */
export const DAWN_THEME: Song = {
  volume: 0.36,
  plays: 'once',
  beatsPerMinute: 108,
  chords: 'D | G | A | D',
  tracks: {
    melody: {
      instrument: brass,
      echo: 0.35,
      bars: 'D5 - - E5 F#5 - A5 - | B5 - - A5 G5 - D5 - | E5 - A5 - C#6 - E6 - | D6',
    },
    strings: { instrument: pad, octave: 3, bars: '1+5+10' },
    bells: { instrument: bell, octave: 5, volume: 0.4, pan: 0.35, bars: '1 5 8 5 10 5 8 5' },
    bass: { instrument: roundBass, octave: 2, bars: '1 - 5 8' },
    drums: { kit: DRUM_KIT, volume: 0.7, bars: 'c . k . | k . s . | k . s s | c' },
  },
};
