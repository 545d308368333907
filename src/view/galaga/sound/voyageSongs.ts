// A theme for each sector, and for the queen, the star map and the endings. They keep to the keys of the effects.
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
import type { Instrument, Song } from '../../audio/Song';

interface Arrangement {
  readonly beatsPerMinute: number;
  readonly chords: string;
  readonly lead: Instrument;
  readonly melody: string;
  readonly backing: readonly [Instrument, bars: string];
  readonly bass: readonly [Instrument, bars: string];
  /** One bar. Every eighth is a fill. */
  readonly beat: string;
  readonly fill?: string;
}

function arrange({
  beatsPerMinute,
  chords,
  lead,
  melody,
  backing,
  bass,
  beat,
  fill = 'k . h . s . h k s s T T t t s s',
}: Arrangement): Song {
  return {
    beatsPerMinute,
    volume: 0.33,
    plays: 'looping',
    chords,
    tracks: {
      melody: { instrument: lead, echo: 0.3, bars: melody },
      harmony: { instrument: backing[0], octave: 3, volume: 0.65, pan: -0.4, bars: backing[1] },
      strings: { instrument: pad, octave: 3, pan: 0.4, bars: rest(8) + '5+8+10 |'.repeat(8) },
      bass: { instrument: bass[0], octave: 2, bars: bass[1] },
      drums: { kit: DRUM_KIT, volume: 0.75, bars: `${beat} |`.repeat(7) + fill },
    },
  };
}

/** Setting out. Its first four bars are the Voyage's own tune, which the queen twists and the endings bring home. */
export const HARBOUR_THEME = arrange({
  beatsPerMinute: 140,
  chords: 'G | D | Em | C | G | D | C | D | Em | Bm | C | G | Am | Em | C | D7',
  lead: pulseLead,
  melody: `
    D5 - G5 - B5 - - A5 | A5 - - F#5 D5 - - . | E5 - G5 - B5 - D6 C6 | C6 - - - G5 - . . |
    D5 - G5 - B5 - - D6 | D6 - - A5 F#5 - A5 - | G5 - E5 G5 C6 - B5 G5 | A5 - - - - - . . |
    B5 - - G5 - E5 G5 B5 | D6 - - B5 - F#5 B5 D6 | E6 - - C6 - G5 C6 E6 | D6 - - - B5 - G5 - |
    C6 - B5 A5 - E5 A5 C6 | B5 - A5 G5 - E5 G5 B5 | C6 - - - E6 - D6 C6 | A5 - F#5 - D5 - C5 -`,
  backing: [pluck, '1 5 8 10 12 10 8 5'],
  bass: [roundBass, '1 1 5 1 8 1 5 1'],
  beat: 'k h s h k k s h',
});

/** A stomping blues riff, with holes in it like the rocks'. */
export const BELT_THEME = arrange({
  beatsPerMinute: 126,
  chords: 'Em | Em | G | A | Em | Em | D | B7 | Am | Am | Em | Em | C | D | Bsus | B7',
  lead: brass,
  melody: `
    E4 . E4 G4 . A4 Bb4 B4 | . . D5 B4 - . . . | G4 . G4 B4 . D5 E5 D5 | C#5 - A4 - E4 - . . |
    E4 . E4 G4 . A4 Bb4 B4 | . . E5 G5 - E5 D5 B4 | D5 - A4 - F#4 A4 D5 - | D#5 - - B4 - . . . |
    A4 . A4 C5 . D5 Eb5 E5 | . . G5 E5 - D5 C5 A4 | B4 - - G4 - E4 G4 B4 | E5 - - - - . D5 E5 |
    G5 - E5 - C5 - E5 G5 | A5 - F#5 - D5 - F#5 A5 | B5 - - - F#5 - E5 - | D#5 . B4 . A4 . F#4 .`,
  backing: [pluck, '. . 1+5 . . . 1+5 1+5'],
  bass: [sawBass, '1 . 1 1 . 1 5 8'],
  beat: 'k . s k . k s t',
});

/** A road song, in a rolling three to the beat. */
export const LANE_THEME = arrange({
  beatsPerMinute: 132,
  chords: 'G | G | F | C | G | Em | Am | D | C | D | Bm | Em | C | G | Am | D7',
  lead: pulseLead,
  melody: `
    G5 - - D5 - G5 B5 - - A5 - G5 | D6 - - - - - B5 - - . . . | A5 - - F5 - A5 C6 - - A5 - F5 | G5 - - - - - E5 - - . . . |
    G5 - - D5 - G5 B5 - - C6 - D6 | E6 - - B5 - - G5 - - B5 - - | C6 - B5 A5 - G5 E5 - - A5 - G5 | F#5 - - - - - . . . D5 E5 F#5 |
    G5 - - E5 - G5 C6 - - - - B5 | A5 - - F#5 - A5 D6 - - - - C6 | B5 - - F#5 - B5 D6 - - F#6 - - | E6 - - - - - B5 - - . . . |
    E6 - D6 C6 - B5 C6 - - G5 - - | D6 - C6 B5 - A5 B5 - - G5 - - | A5 - B5 C6 - - E5 - - A5 - - | F#5 - - A5 - - C6 - - . . .`,
  backing: [pluck, '. . 5+8 '.repeat(4)],
  bass: [roundBass, '1 - 1 5 - 5 8 - 8 5 - 5'],
  beat: 'k . h s . h k . k s . h',
  fill: 'k . h s . h k s s T T t',
});

/** Bells far apart, over a heartbeat. */
export const VEIL_THEME = arrange({
  beatsPerMinute: 104,
  chords: 'Em | Em | Cmaj7 | Cmaj7 | Am | F | Bsus | B7 | Em | Gm | Em | Cm | Am | F#dim | Bsus | B7',
  lead: bell,
  melody: `
    B5 - - - . . F#6 G6 | F#6 - - B5 - - . . | E6 - - - . . B5 C6 | B5 - - E5 - - . . |
    A5 - C6 - E6 - B6 - | A6 - - - F6 - C6 - | E6 - - - - - B5 - | D#6 - - - . . . . |
    G6 - - E6 - - B5 - | Bb5 - - D6 - - G6 - | G6 - - E6 - - B5 - | C6 - - Eb6 - - G6 - |
    A6 - - E6 - - C6 - | C6 - - A5 - - F#5 - | E5 - F#5 - B5 - E6 - | D#6 - - - - - . .`,
  backing: [bell, '1 . 5 . 10 . 5 .'],
  bass: [roundBass, '1 1 . . . . . 5'],
  beat: 'k k . . h . . h',
  fill: 'k k . . t . t t',
});

/** A calypso, in which the tune goes about in pairs of notes. */
export const REEF_THEME = arrange({
  beatsPerMinute: 148,
  chords: 'Em7 | A | Em7 | A | G | D | C | B7 | Cmaj7 | D | G | Em | Am7 | D | C | B7',
  lead: bell,
  melody: `
    E5 E5 . G5 G5 . B5 B5 | C#6 - . A5 - . E5 . | D6 D6 . B5 B5 . G5 G5 | A5 - . E5 - . . . |
    G5 G5 . B5 B5 . D6 D6 | F#6 - . D6 - . A5 . | E6 E6 . C6 C6 . G5 A5 | B5 - . F#5 - . D#5 . |
    E6 - - B5 - - G5 B5 | A5 - - D6 - - F#6 - | G6 - - D6 - - B5 D6 | E6 - - B5 - - . . |
    C6 C6 . E6 E6 . G6 E6 | F#6 F#6 . D6 D6 . A5 D6 | E6 - C6 - G5 - E5 G5 | F#5 F#5 . A5 A5 . B5 .`,
  backing: [pluck, '. 5+8+10 . 5+8+10 . . 5+8+10 .'],
  bass: [roundBass, '1 - - 5 - - 8 5'],
  beat: 'k . h T k . s h k . h T k t s h',
});

/** A flamenco cadence, taken fast. */
export const CORONA_THEME = arrange({
  beatsPerMinute: 168,
  chords: 'Em | D | C | B7 | Em | D | C | B7 | Am | G | F | E7 | Am | C | B7 | B7',
  lead: brass,
  melody: `
    B5 - - - A5 B5 G5 E5 | A5 - - - G5 A5 F#5 D5 | G5 - - - F#5 G5 E5 C5 | D#5 E5 F#5 D#5 B4 - . . |
    E5 G5 B5 E6 - - D6 E6 | D6 - A5 F#5 - A5 D6 - | C6 - G5 E5 - G5 C6 - | B5 C6 B5 A5 B5 - . . |
    E6 - - C6 - - A5 C6 | D6 - - B5 - - G5 B5 | C6 - - A5 - - F5 A5 | G#5 A5 B5 G#5 E5 - . . |
    A5 B5 C6 - B5 C6 E6 - | G5 A5 C6 - D6 C6 E6 - | D#6 - C6 B5 C6 B5 A5 G5 | F#5 - D#5 - B4 - . .`,
  backing: [pluck, '5+8+10 . . 5+8+10 . . 5+8+10 5+8+10'],
  bass: [sawBass, '1 - 1 8 - 1 5 1'],
  beat: 'k h h s h h k s',
});

/** Arpeggios that wind downward, and never land. */
export const MAELSTROM_THEME = arrange({
  beatsPerMinute: 156,
  chords: 'Em | B7 | Dm | A | Cm | G | F#dim | B7 | Em | C | Am | F | Dm | Bb | Bsus | B7',
  lead: pulseLead,
  melody: `
    E6 B5 G5 E6 B5 G5 E6 B5 | D#6 B5 F#5 D#6 B5 F#5 D#6 - | D6 A5 F5 D6 A5 F5 D6 A5 | C#6 A5 E5 C#6 A5 E5 C#6 - |
    C6 G5 Eb5 C6 G5 Eb5 C6 G5 | B5 G5 D5 B5 G5 D5 B5 - | A5 F#5 C5 A5 F#5 C5 A5 F#5 | D#5 - - - B4 - - - |
    E5 - - - - - B5 - | G5 - - - - - E6 - | C6 - - - - - E5 - | A5 - - - - - F6 - |
    D6 - - - A5 - F5 - | D5 - F5 - Bb5 - D6 - | E6 - - - B5 - F#5 - | D#5 F#5 A5 B5 D#6 - - -`,
  backing: [pluck, '12 10 8 5 '.repeat(4)],
  bass: [sawBass, '8 5 1 8 5 1 8 5'],
  beat: 'k h o k s h o h',
});

/** A buzz of semitones, over a march. */
export const NEST_THEME = arrange({
  beatsPerMinute: 152,
  chords: 'Em | F | Em | F | Gm | F | Em | B7 | Am | Bb | Am | Bb | C | F | F#dim | B7',
  lead: pulseLead,
  melody: `
    E5 F5 E5 D#5 E5 - B4 - | F5 F#5 F5 E5 F5 - C5 - | G5 G#5 G5 F#5 G5 - B5 - | A5 - - F5 - - C5 - |
    Bb5 B5 Bb5 A5 Bb5 - D6 - | C6 - - A5 - - F5 - | G5 F#5 F5 E5 B4 - E5 - | D#5 - - - F#5 - B5 - |
    C6 - - - B5 C6 E6 - | D6 - - - Bb5 - F5 - | A5 - - - G#5 A5 C6 - | F6 - - - D6 - Bb5 - |
    E6 - D#6 E6 G6 - E6 - | F6 - E6 F6 C6 - A5 - | C6 B5 C6 A5 F#5 - C6 - | B5 Bb5 A5 G#5 G5 F#5 F5 D#5`,
  backing: [pluck, '8 8 5 8 '.repeat(4)],
  bass: [sawBass, '1 1 . 1 1 . 8 1'],
  beat: 'k . s s k . s . k . s s k t s .',
});

/** The Voyage's tune, in the minor. */
export const QUEEN_THEME = arrange({
  beatsPerMinute: 176,
  chords: 'Em | B7 | C | Am | Em | B7 | F | B7 | Am | Em | F | C | Dm | Am | Bsus | B7',
  lead: brass,
  melody: `
    B4 - E5 - G5 - - F#5 | F#5 - - D#5 B4 - - . | C5 - E5 - G5 - B5 A5 | A5 - - - E5 - . . |
    B4 - E5 - G5 - - B5 | B5 - - F#5 D#5 - F#5 - | F5 - C5 F5 A5 - C6 A5 | B5 - - - - - . . |
    C6 - - A5 - E5 A5 C6 | B5 - - G5 - E5 G5 B5 | C6 - - A5 - F5 A5 C6 | E6 - - - C6 - G5 - |
    F6 - E6 D6 - A5 D6 F6 | E6 - D6 C6 - A5 C6 E6 | E6 - - - F#6 - - - | D#6 B5 A5 F#5 D#5 B4 A4 F#4`,
  backing: [pluck, '12 8 5 8 10 8 5 8 '.repeat(2)],
  bass: [sawBass, '1 - 1 1 8 - 1 1 1 - 1 1 5 - 8 1'],
  beat: 'k h s k k h s s',
});

/** For choosing, and for the lonely ending: the same tune, slow, and coming to rest in the minor. */
export const STARLIGHT_THEME = arrange({
  beatsPerMinute: 92,
  chords: 'Em | Bm | Cmaj7 | Am | Em | Bm | C | D | Am | Em | C | G | Am | C | Bsus | Em',
  lead: piano,
  melody: `
    B4 - E5 - G5 - - F#5 | F#5 - - D5 B4 - - - | C5 - E5 - G5 - B5 A5 | A5 - - - E5 - - - |
    B4 - E5 - G5 - - B5 | B5 - - F#5 D5 - F#5 - | E5 - C5 E5 G5 - F#5 E5 | F#5 - - - - - . . |
    C6 - - - A5 - E5 - | B5 - - - G5 - E5 - | G5 - - E5 - - C5 - | D5 - - - - - B4 - |
    C5 - E5 - A5 - G5 - | G5 - - - E5 - C5 - | B4 - - - F#5 - - - | E5 - - - - - . .`,
  backing: [piano, '1 5 8 10 8 5 8 5'],
  bass: [roundBass, '1 - - 5'],
  beat: 'k . h . . . h .',
  fill: 'k . h . . . h h',
});

/** The tune as it set out, in full brass, and this time it arrives. */
export const HOMECOMING_THEME = arrange({
  beatsPerMinute: 112,
  chords: 'G | D | Em | C | G | D | C D | G | C | G | Am | Em | C | G | Am D7 | G',
  lead: brass,
  melody: `
    D5 - G5 - B5 - - A5 | A5 - - F#5 D5 - - - | E5 - G5 - B5 - D6 C6 | C6 - - - G5 - - - |
    D5 - G5 - B5 - - D6 | D6 - - A5 F#5 - A5 - | G5 - C6 B5 A5 - - F#5 | G5 - - - - - G5 B5 |
    E6 - - - C6 - E6 - | D6 - - - B5 - G5 - | C6 - B5 A5 E5 - A5 - | B5 - - - - - G5 B5 |
    E6 - - - G6 - E6 - | D6 - - B5 G5 - B5 - | C6 - E6 - D6 - F#5 - | G5 - - - - - . .`,
  backing: [bell, '8 10 12 10 8 10 12 10'],
  bass: [roundBass, '1 - 5 - 8 - 5 1'],
  beat: 'k . s s k . s .',
});
