// All three keep to D minor, so that the effects with a tune agree with each of them.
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

const TITLE_VOLUME = 0.46;
/** The guns need the room. */
const PLAY_VOLUME = TITLE_VOLUME / 2;

/** A music box in an empty house, over a heartbeat. */
export const TITLE_THEME: Song = {
  beatsPerMinute: 92,
  volume: TITLE_VOLUME,
  plays: 'looping',
  chords: `
    Dm | Dm | Bb | A | Dm | Gm | Eb | A7 |
    Gm | Dm | Bb | F | Gm | Eb | A  | A7`,
  tracks: {
    melody: {
      instrument: bell,
      echo: 0.45,
      bars: `
        A5 - - D5 F5 - E5 D5 | G#5 - A5 - - - . .   | Bb5 - - D5 F5 - G5 F5  | E5 - - - C#5 - . . |
        A5 - - D5 F5 - A5 D6 | D6 - Bb5 - G5 - - .  | G5 - Bb5 - Eb6 - D6 Bb5 | A5 - - G5 E5 - C#5 - |
        D5 - G5 - Bb5 - - A5 | A5 - F5 - D5 - - .   | F5 - Bb5 - D6 - - C6   | C6 - A5 - F5 - - . |
        G5 - Bb5 - D6 - E6 - | Eb6 - - Bb5 G5 - Eb5 - | E5 - - A5 C#6 - - -  | Bb5 A5 G5 E5 C#5 - - .`,
    },
    harmony: { instrument: piano, octave: 3, volume: 0.5, pan: -0.3, bars: '1 5 10 5 8 5 10 5' },
    strings: { instrument: pad, octave: 3, pan: 0.3, bars: '1+5+10' },
    bass: { instrument: roundBass, octave: 2, bars: '1 - - - - - 5 -' },
    drums: {
      kit: DRUM_KIT,
      volume: 0.8,
      bars: 'k k . . . . . . k k . . . . . . |'.repeat(3) + 'k k . . . . . . k k . . t . t . |',
    },
  },
};

const SHAMBLE = 'k . h s . h k . k s . h |';

/** A lurching shuffle, three steps to the beat, with a dragged foot in the bass. */
export const DUSK_THEME: Song = {
  beatsPerMinute: 112,
  volume: PLAY_VOLUME,
  plays: 'looping',
  chords: `
    Dm | Dm | Gm | Dm | Bb | A7 | Dm | A7 |
    Gm | Gm | Dm | Dm | Eb | Eb | A  | A7 |
    Dm | F  | Gm | Bb | Dm | F  | Eb | A7`,
  tracks: {
    melody: {
      instrument: pulseLead,
      echo: 0.3,
      bars: `
        D4 - . F4 - G4 G#4 - A4 - - . | . . . C5 - A4 G#4 - G4 F4 - D4 | G4 - . Bb4 - C5 C#5 - D5 - - . | . . . F5 - D5 C5 - A4 - - . |
        Bb4 - - - - D5 F5 - - E5 - D5 | C#5 - - - - A4 E5 - - G5 - E5  | F5 - D5 A4 - G#4 G4 - F4 D4 - - | . . . E4 - G4 A4 - - C#5 - - |
        D5 - - - - - Bb4 - D5 G5 - -  | F5 - G5 F5 - D5 Bb4 - - - - .  | A4 - - - - - F4 - A4 D5 - -     | C5 - D5 C5 - A4 F4 - - - - . |
        G4 - Bb4 Eb5 - - G5 - - - - F5 | Eb5 - - D5 - - Bb4 - - G4 - - | A4 - - C#5 - - E5 - - A5 - -    | G5 - E5 C#5 - Bb4 A4 - - - - . |
        D5 . . . | C5 . . . | Bb4 . D5 . | F5 - - . | D5 . . . | A5 . . . | G5 - Eb5 - | E5 - C#5 -`,
    },
    organ: {
      instrument: brass,
      octave: 3,
      volume: 0.3,
      pan: 0.35,
      bars: '. . . 3+5+8 . . . . . 3+5+8 . 3+5+8',
    },
    bass: { instrument: sawBass, octave: 2, bars: '1 - . . . 1 3 - . 5 - 3' },
    drums: { kit: DRUM_KIT, bars: SHAMBLE.repeat(7) + 'k . h s . h T T T t t s |' },
  },
};

const CHASE = 'k . h k s . h . k . k h s . h o |';

/** For the night and for the horde: the shuffle has broken into a run. */
export const NIGHT_THEME: Song = {
  beatsPerMinute: 152,
  volume: PLAY_VOLUME,
  plays: 'looping',
  chords: `
    Dm | Dm | Eb | Dm | Dm | F  | Eb | A  |
    Bb | C  | Dm | Dm | Gm | Eb | A  | A7`,
  tracks: {
    melody: {
      instrument: brass,
      echo: 0.2,
      bars: `
        D4 . D4 F4 - D4 A4 - | G#4 - A4 - F4 - D4 . | Eb4 . Eb4 G4 - Eb4 Bb4 - | A4 - - F4 - - D4 . |
        D5 . D5 A4 - D5 F5 - | F5 - E5 - C5 - A4 .  | G4 - Bb4 - Eb5 - D5 -    | C#5 - - - E5 - A4 - |
        D5 - - - F5 - - D5   | E5 - - - G5 - - E5   | A5 - - - - - G5 F5       | E5 F5 D5 - - - A4 - |
        Bb4 - D5 - G5 - - F5 | G5 - Eb5 - Bb4 - G5 - | A5 - - E5 - - C#5 -     | E5 G5 E5 C#5 Bb4 A4 G4 E4`,
    },
    harmony: { instrument: pluck, octave: 4, volume: 0.6, pan: -0.4, bars: '8 5 3 5 '.repeat(4) },
    bass: { instrument: sawBass, octave: 2, bars: '1 1 8 1 1 8 1 5' },
    drums: { kit: DRUM_KIT, bars: CHASE.repeat(7) + 'k . s . s . k s T T t t s s s s |' },
    crash: { kit: DRUM_KIT, pan: 0.3, bars: 'c | . | . | .' },
  },
};
