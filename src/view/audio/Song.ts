import type { SoundEffect } from './SoundEffect';

/** Gives the sound of one note. */
export type Instrument = (hertz: number, seconds: number) => SoundEffect;

interface Part {
  /**
   * Bars divided by `|`. The steps of a bar share it equally, so four steps are quarter notes and eight are
   * eighths. `-` holds the step before, `.` rests, and `+` joins sounds. A short part repeats to fill the song.
   */
  readonly bars: string;
  readonly volume?: number;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** How much of the part goes to the song's echo, from 0 to 1. */
  readonly echo?: number;
}

/** Its steps are notes (`F#4`), or tones of the song's chord of the moment (`1`, `3`, `5`, `7`, `8`, `10`, `12`). */
interface PitchedTrack extends Part {
  readonly instrument: Instrument;
  /** The octave of the chord's root. */
  readonly octave?: number;
}

/** Its steps name effects of the kit. */
interface DrumTrack extends Part {
  readonly kit: Readonly<Record<string, SoundEffect>>;
}

export type Track = PitchedTrack | DrumTrack;

/** Songs are told apart by identity, so make each one once, as a constant. */
export interface Song {
  readonly beatsPerMinute: number;
  /** Four unless given. */
  readonly beatsPerBar?: number;
  readonly volume: number;
  readonly plays: 'looping' | 'once';
  /** In bars, like a part: `Am | F | C G`. */
  readonly chords?: string;
  /** By their role: melody, harmony, bass, drums or any other. */
  readonly tracks: Readonly<Record<string, Track>>;
}
