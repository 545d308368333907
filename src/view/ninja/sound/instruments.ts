import { blast } from '../../audio/layers';
import type { Instrument } from '../../audio/Song';

/** A plucked silk string: bright for an instant, then round. */
export const koto: Instrument = (hertz, seconds) => ({
  layers: [
    {
      wave: 'sawtooth',
      hertz,
      volume: 0.13,
      seconds: Math.min(0.7, seconds + 0.25),
      filter: { type: 'lowpass', hertz: [5200, 1200, 600] },
    },
    { wave: 'triangle', hertz: hertz * 2, volume: 0.05, seconds: 0.12 },
  ],
});

/** Bamboo: a soft tone that starts with a breath. */
export const flute: Instrument = (hertz, seconds) => ({
  layers: [
    {
      wave: 'triangle',
      hertz,
      volume: 0.3,
      attackSeconds: 0.03,
      holdSeconds: seconds * 0.7,
      seconds: seconds + 0.12,
      vibrato: seconds > 0.3 ? { hertz: 5.5, cents: 22 } : undefined,
    },
    {
      wave: 'noise',
      volume: 0.04,
      seconds: 0.1,
      filter: { type: 'bandpass', hertz: hertz * 2, resonance: 5 },
    },
  ],
});

/** The great drum, the small drum, the wood block and the shaker. */
export const TAIKO_KIT = {
  D: {
    layers: [
      { wave: 'sine', hertz: [130, 66, 54, 50], volume: 0.42, holdSeconds: 0.03, seconds: 0.3 },
      blast([700, 150], 0.1, 0.08),
    ],
  },
  d: { layers: [{ wave: 'triangle', hertz: [330, 210], volume: 0.2, seconds: 0.1 }] },
  w: { layers: [{ wave: 'sine', hertz: [1250, 1100], volume: 0.16, seconds: 0.05 }] },
  s: { layers: [{ wave: 'noise', volume: 0.05, seconds: 0.05, filter: { type: 'highpass', hertz: 6500 } }] },
} as const;
