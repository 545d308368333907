/** A steady frequency, or several to glide through at an even pace. */
export type Sweep = number | readonly [number, number, ...number[]];

/** The pulses are the hollow and the reedy tone of an 8-bit console. */
export type Waveform = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'pulse' | 'thinPulse';

interface Filter {
  readonly type: 'lowpass' | 'highpass' | 'bandpass';
  readonly hertz: Sweep;
  /** Web Audio's Q. */
  readonly resonance?: number;
}

/** A layer waits for its delay, rises to its volume, holds it, then dies away until its seconds are over. */
export interface Envelope {
  /** From 0 to 1. A shot is near 0.15, and a large explosion near 0.5. */
  readonly volume: number;
  readonly seconds: number;
  readonly delaySeconds?: number;
  readonly attackSeconds?: number;
  readonly holdSeconds?: number;
}

interface Shaped extends Envelope {
  readonly filter?: Filter;
  /** Wavers the pitch of a tone, or the filter of a noise. */
  readonly vibrato?: { readonly hertz: number; readonly cents: number };
}

interface Tone extends Shaped {
  readonly wave: Waveform;
  readonly hertz: Sweep;
}

interface Arpeggio extends Shaped {
  readonly wave: Waveform;
  /** Such as `C5 E5 G5`. They share the layer's seconds equally. */
  readonly notes: string;
}

interface Noise extends Shaped {
  readonly wave: 'noise';
}

export type Layer = Tone | Arpeggio | Noise;

/** Effects are told apart by identity, so make each one once, as a constant. */
export interface SoundEffect {
  readonly layers: readonly Layer[];
  /** As a loop, the effect is struck again this often (a heartbeat). Without it, it is held (an engine). */
  readonly repeatSeconds?: number;
}
