// The band that every game's songs share.
import type { Instrument } from './Song';
import type { Envelope, SoundEffect } from './SoundEffect';

const VIBRATO = { hertz: 5.5, cents: 14 };

/** Only a note this long has time to waver. */
const VIBRATO_FROM_SECONDS = 0.3;

/** Two tones this far apart beat slowly against each other, which thickens them. */
const CHORUS = 1.005;

/** Full for most of the note, then released just past its end. */
function sustained(volume: number, seconds: number): Envelope {
  return { volume, holdSeconds: seconds * 0.7, seconds: seconds * 1.1 + 0.06 };
}

/** A singing console lead. */
export const pulseLead: Instrument = (hertz, seconds) => ({
  layers: [
    {
      wave: 'pulse',
      hertz,
      ...sustained(0.17, seconds),
      filter: { type: 'lowpass', hertz: [6000, 2800] },
      vibrato: seconds >= VIBRATO_FROM_SECONDS ? VIBRATO : undefined,
    },
  ],
});

/** Two saws that open as they are blown. */
export const brass: Instrument = (hertz, seconds) => ({
  layers: [hertz, hertz * CHORUS].map((detuned) => ({
    wave: 'sawtooth',
    hertz: detuned,
    ...sustained(0.13, seconds),
    attackSeconds: 0.015,
    filter: { type: 'lowpass', hertz: [1800, 4200, 2800, 2000, 1400], resonance: 3 },
  })),
});

/** Glassy, and rings on past its note. */
export const bell: Instrument = (hertz, seconds) => ({
  layers: [
    { wave: 'triangle', hertz, volume: 0.3, seconds: seconds + 0.45 },
    { wave: 'sine', hertz: hertz * 4, volume: 0.06, seconds: 0.2 },
  ],
});

/** Partials that are slightly sharp and die sooner the higher they are, over the knock of a hammer. */
export const piano: Instrument = (hertz, seconds) => ({
  layers: [
    ...[0.24, 0.12, 0.06, 0.03].map((volume, overtone) => ({
      wave: 'sine' as const,
      hertz: hertz * (overtone + 1) * (1 + 0.0006 * overtone * overtone),
      volume,
      seconds: (seconds + 0.6) / (1 + overtone / 2),
    })),
    { wave: 'noise', volume: 0.06, seconds: 0.03, filter: { type: 'bandpass', hertz: 900 } },
  ],
});

/** Short and reedy, for running arpeggios. */
export const pluck: Instrument = (hertz, seconds) => ({
  layers: [{ wave: 'thinPulse', hertz, volume: 0.13, seconds: Math.min(seconds * 1.6, 0.35) }],
});

/** A soft bed of chords. */
export const pad: Instrument = (hertz, seconds) => ({
  layers: [
    {
      wave: 'sawtooth',
      hertz,
      ...sustained(0.05, seconds),
      attackSeconds: seconds * 0.15,
      filter: { type: 'lowpass', hertz: [700, 1500, 800] },
    },
  ],
});

/** Round, with just enough edge to be heard on small speakers. */
export const roundBass: Instrument = (hertz, seconds) => ({
  layers: [
    { wave: 'triangle', hertz, volume: 0.22, holdSeconds: seconds * 0.6, seconds },
    { wave: 'square', hertz, volume: 0.05, seconds, filter: { type: 'lowpass', hertz: 900 } },
  ],
});

/** A saw whose filter snaps shut. */
export const sawBass: Instrument = (hertz, seconds) => ({
  layers: [
    {
      wave: 'sawtooth',
      hertz,
      volume: 0.24,
      holdSeconds: seconds * 0.55,
      seconds,
      filter: { type: 'lowpass', hertz: [1800, 500, 300], resonance: 5 },
    },
  ],
});

const tom = (hertz: number): SoundEffect => ({
  layers: [{ wave: 'triangle', hertz: [hertz, hertz * 0.55], volume: 0.35, seconds: 0.2 }],
});

const cymbal = (volume: number, seconds: number, hertz: number): SoundEffect => ({
  layers: [{ wave: 'noise', volume, seconds, filter: { type: 'highpass', hertz } }],
});

/** Kick, snare, hi-hat, open hi-hat, crash, and a high and a low tom. */
export const DRUM_KIT = {
  k: { layers: [{ wave: 'sine', hertz: [170, 62, 48, 42], volume: 0.42, holdSeconds: 0.02, seconds: 0.16 }] },
  s: {
    layers: [
      {
        wave: 'noise',
        volume: 0.3,
        seconds: 0.15,
        filter: { type: 'bandpass', hertz: 2800, resonance: 0.6 },
      },
      { wave: 'triangle', hertz: [230, 160], volume: 0.2, seconds: 0.08 },
    ],
  },
  h: cymbal(0.06, 0.04, 7500),
  o: cymbal(0.06, 0.2, 7000),
  c: cymbal(0.1, 1, 4500),
  T: tom(210),
  t: tom(140),
} as const satisfies Record<string, SoundEffect>;
