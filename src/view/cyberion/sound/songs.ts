// One lullaby, heard differently in each region, and played out in the major only at dawn.
import type { Sky } from '../../../model/cyberion/story/Scene';
import { bell, brass, DRUM_KIT, pad, piano, pluck, roundBass, sawBass } from '../../audio/instruments';
import type { Instrument, Song } from '../../audio/Song';

interface Air {
  readonly beatsPerMinute: number;
  readonly beatsPerBar: number;
  readonly voice: Instrument;
  readonly chords: string;
  readonly melody: string;
  readonly ripple: string;
  readonly bass: string;
  readonly drums: string;
}

/** Everyone here plays as if a baby were asleep. */
function hushed({ beatsPerMinute, beatsPerBar, voice, chords, melody, ripple, bass, drums }: Air): Song {
  return {
    beatsPerMinute,
    beatsPerBar,
    volume: 0.3,
    plays: 'looping',
    chords,
    tracks: {
      melody: { instrument: voice, echo: 0.45, bars: melody },
      ripple: { instrument: pluck, octave: 3, volume: 0.35, pan: -0.4, echo: 0.3, bars: ripple },
      strings: { instrument: pad, octave: 3, volume: 0.7, pan: 0.4, bars: '5+8+10' },
      bass: { instrument: roundBass, octave: 2, volume: 0.6, bars: bass },
      drums: { kit: DRUM_KIT, volume: 0.25, bars: drums },
    },
  };
}

export const THEMES: Readonly<Record<Sky, Song>> = {
  dusk: hushed({
    beatsPerMinute: 76,
    beatsPerBar: 3,
    voice: piano,
    chords: 'Am | F | C | G | Am | F | Dm | Em | F | G | C | Am | Dm | F | Esus | Em',
    melody: `E5 - A5 | G5 - F5 | E5 - C5 | D5 - - | E5 - A5 | C6 - A5 | F5 E5 D5 | E5 - - |
      A5 - C6 | B5 - G5 | G5 E5 G5 | A5 - E5 | F5 - D5 | C5 - A4 | B4 - - | . . .`,
    ripple: '1 5 8 10 8 5',
    bass: '1 - -',
    drums: 'k . . | . . o',
  }),
  rain: hushed({
    beatsPerMinute: 84,
    beatsPerBar: 4,
    voice: bell,
    chords: 'Dm7 | G | Dm7 | G | Fmaj7 | C | Am | Am | Fmaj7 | G | Em7 | Am | Dm7 | Fmaj7 | G | G',
    melody: `A4 - D5 - | B4 - . G4 | A4 C5 D5 F5 | D5 - - . | E5 - A5 - | G5 - E5 C5 | E5 - - - | . . C5 D5 |
      E5 - F5 A5 | G5 - D5 - | E5 G5 B5 G5 | A5 - - E5 | F5 - D5 - | C5 - A4 C5 | B4 - - - | . . . .`,
    ripple: '8 . 12 10 . 8 . 10',
    bass: '1 - - 5',
    drums: 'h . h h . h . h | k . h . . h h .',
  }),
  dust: hushed({
    beatsPerMinute: 68,
    beatsPerBar: 4,
    voice: piano,
    chords: 'Em | F | Em | F | Am | G | F | Em | Am | Am | C | G | F | Dm | F | Em',
    melody: `B4 - E5 - | F5 - - C5 | B4 - G4 - | A4 - - - | E5 - A5 - | G5 - D5 B4 | C5 - A4 C5 | B4 - - - |
      A5 - - G5 | E5 - C5 - | E5 G5 E5 C5 | D5 - - - | C5 - F5 - | F5 E5 D5 A4 | C5 - A4 F4 | E4 - - .`,
    ripple: '1 . . 5 . . 8 .',
    bass: '1 - - 1 - - 5 -',
    drums: 't . . k . . h . | t . . k . . T .',
  }),
  lamplight: hushed({
    beatsPerMinute: 112,
    beatsPerBar: 3,
    voice: bell,
    chords: 'Am | Am | Dm | Dm | G7 | G7 | C | E7 | F | F | C | Am | Dm | E7 | Am | E7',
    melody: `E5 - A5 | C6 B5 A5 | F5 - A5 | D5 - - | D5 - G5 | B5 A5 G5 | E5 - G5 | G#5 - - |
      A5 - C6 | F6 E6 C6 | E6 - G5 | C6 - E5 | F5 A5 D6 | B5 - G#5 | A5 - - | . B4 D5`,
    ripple: '. 8+10 8+10',
    bass: '1 . . | 5 . .',
    drums: 'k h h',
  }),
  snow: hushed({
    beatsPerMinute: 58,
    beatsPerBar: 3,
    voice: bell,
    chords: 'Fmaj7 | Fmaj7 | Am | Am | Cmaj7 | G | Am | Am | Dm7 | Fmaj7 | C | Em | Fmaj7 | Dm7 | Gsus | G',
    melody: `E6 - A5 | . . . | E6 - C6 | . . B5 | G5 - E6 | D6 - - | A5 - - | . . . |
      F6 - D6 | E6 - C6 | G5 - E6 | B5 - - | A5 C6 E6 | F6 - A5 | C6 - - | B5 - .`,
    ripple: '12 . . 10 . .',
    bass: '1 - -',
    drums: 'o . . | . . . | t . . | . . .',
  }),
  dawn: hushed({
    beatsPerMinute: 96,
    beatsPerBar: 3,
    voice: piano,
    chords: 'C | F | C | G | C | F | Dm | G | F | G | Em | Am | F | G | C | C',
    melody: `G5 - C6 | C6 - A5 | G5 - E5 | D5 - - | G5 - C6 | F6 - C6 | A5 G5 F5 | G5 - - |
      A5 - C6 | D6 - B5 | E6 B5 G5 | C6 - E6 | F6 - C6 | D6 - B5 | C6 - - | C5+E5+G5 - -`,
    ripple: '1 5 8 10 12 10',
    bass: '1 - 5',
    drums: 'c h h | k h h | k h h | k s s',
  }),
};

/** The only loud music on the planet. */
export const BRAWL: Song = {
  beatsPerMinute: 132,
  volume: 0.24,
  plays: 'looping',
  chords: 'Am | Am | Bb | Am | Dm | Dm | E7 | E7 | F | G | Am | Am | Bb | Dm | E7 | E7',
  tracks: {
    melody: {
      instrument: brass,
      bars: `E4 . A4 . | C5 B4 A4 . | F4 . Bb4 . | A4 - . . | A4 . D5 . | F5 E5 D5 . | B4 . G#4 . | E4 - . . |
        A4 C5 F5 - | G5 - D5 B4 | C5 . E5 . | A5 - . . | F5 D5 Bb4 . | F5 D5 A4 . | G#4 B4 D5 F5 | E5 - . .`,
    },
    bass: { instrument: sawBass, octave: 2, bars: '1 1 . 1 . 1 5 .' },
    drums: { kit: DRUM_KIT, volume: 0.7, bars: 'k . t k s . t h' },
  },
};
