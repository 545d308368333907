import { bell, brass, DRUM_KIT, pad, piano, pluck, pulseLead, roundBass } from './instruments';
import type { Song } from './Song';

const EASY_BEAT = 'k . h . s . h k . h k . s . h . |';

/** An arcade after hours: an eight-bar question in C, then an answer that climbs and borrows F minor to come home. */
export const MENU_THEME: Song = {
  beatsPerMinute: 104,
  volume: 0.42,
  plays: 'looping',
  chords: `
    Cmaj7 | Am7 | Fmaj7 | G7  | Cmaj7 | Am7 | Dm7    | G7 |
    Fmaj7 | G7  | Em7   | Am7 | Fmaj7 | Fm  | C  Am7 | Dm7 G7`,
  tracks: {
    melody: {
      instrument: bell,
      echo: 0.35,
      bars: `
        E5 -  -  G5 -  -  B5 -  | A5 -  G5 E5 -  -  C5 D5 | E5 -  -  A5 -  -  C6 -  | B5 -  A5 G5 -  -  .  . |
        E5 -  -  G5 -  -  B5 -  | C6 -  B5 A5 -  -  E5 G5 | F5 -  -  A5 -  -  E5 F5 | D5 -  -  -  .  G5 A5 B5 |
        C6 -  -  A5 -  C6 E6 -  | D6 -  -  B5 -  -  G5 A5 | B5 -  -  G5 -  B5 D6 -  | C6 -  -  A5 -  -  E5 G5 |
        A5 -  -  C6 -  -  E6 -  | F6 -  -  C6 -  -  Ab5 - | G5 -  E5 G5 C6 -  A5 G5 | F5 -  A5 -  D5 -  -  .`,
    },
    harmony: { instrument: pad, octave: 3, pan: -0.35, bars: '5+8+10 5+8+10' },
    sparkle: { instrument: pluck, octave: 4, volume: 0.5, pan: 0.4, echo: 0.4, bars: '. 1 5 8 . 5 3 5' },
    bass: { instrument: roundBass, octave: 2, bars: '1 - - 1 . 1 5 - | 1 - - 1 . 8 5 1' },
    drums: { kit: DRUM_KIT, volume: 0.6, bars: `${EASY_BEAT.repeat(7)} k . h . s . h k . h k . s s o .` },
  },
};

export const GAME_WON: Song = {
  beatsPerMinute: 150,
  volume: 0.7,
  plays: 'once',
  chords: 'C | F G | Am G | C',
  tracks: {
    melody: {
      instrument: brass,
      echo: 0.25,
      bars: 'E5 - - C5 G5 - E5 G5 | A5 - F5 A5 B5 - G5 B5 | C6 - A5 C6 D6 - B5 D6 | E6 - - .',
    },
    harmony: { instrument: pluck, octave: 4, pan: 0.3, bars: `${'1 3 5 8 '.repeat(4)}|`.repeat(3) + '1+5+8' },
    bass: { instrument: roundBass, octave: 2, bars: '1 5 8 5 | 1 8 1 8 | 1 8 1 8 | 1+8 - - .' },
    drums: { kit: DRUM_KIT, bars: 'k+c s k s | k s k s | k s k s s s T t | k+c' },
  },
};

export const GAME_LOST: Song = {
  beatsPerMinute: 100,
  volume: 0.7,
  plays: 'once',
  chords: 'Am Dm | E Am',
  tracks: {
    melody: { instrument: piano, echo: 0.3, bars: 'E5 - C5 E5 F5 - D5 A4 | B4 - G#4 B4 A4 - - -' },
    harmony: { instrument: pad, octave: 3, bars: '1+3+5 1+3+5' },
    bass: { instrument: roundBass, octave: 2, volume: 0.8, bars: '1 1' },
  },
};

export const TOP_TEN: Song = {
  beatsPerMinute: 168,
  volume: 0.7,
  plays: 'once',
  chords: 'C F | Dm G | C',
  tracks: {
    melody: {
      instrument: pulseLead,
      echo: 0.3,
      bars: 'G5 E5 G5 C6 A5 - C6 A5 | F5 A5 D6 A5 B5 - D6 B5 | C6 - - .',
    },
    sparkle: { instrument: bell, octave: 5, volume: 0.5, pan: 0.3, bars: '3 3 | 3 3 | 1 3 5 8 10 12 - -' },
    bass: { instrument: roundBass, octave: 2, bars: '1 8 1 8 | 1 8 1 8 | 8 - - .' },
    drums: { kit: DRUM_KIT, bars: 'k h s h k h s h | k h s h k s s s | k+c' },
  },
};
