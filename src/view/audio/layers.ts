// Layers that many effects are built from.
import type { Layer, Sweep, Waveform } from './SoundEffect';

/** A tone that glides and dies away: a laser, a thump, a chirp. */
export function glide(wave: Waveform, hertz: Sweep, volume: number, seconds: number): Layer {
  return { wave, hertz, volume, seconds, holdSeconds: seconds * 0.25 };
}

/** A run of notes whose last third fades. */
export function run(wave: Waveform, notes: string, volume: number, seconds: number): Layer {
  return { wave, notes, volume, seconds, holdSeconds: seconds * 0.65 };
}

/** Noise under a closing filter: an explosion, a gunshot. */
export function blast(hertz: Sweep, volume: number, seconds: number): Layer {
  return {
    wave: 'noise',
    volume,
    seconds,
    holdSeconds: seconds * 0.15,
    filter: { type: 'lowpass', hertz, resonance: 4 },
  };
}

/** A band of noise that swells and fades: a rocket, a swing, a gust. */
export function whoosh(hertz: Sweep, volume: number, seconds: number): Layer {
  return {
    wave: 'noise',
    volume,
    seconds,
    attackSeconds: seconds * 0.35,
    filter: { type: 'bandpass', hertz, resonance: 2 },
  };
}

/** Two partials that do not agree: struck metal. */
export function clang(hertz: number, volume: number, seconds: number): Layer[] {
  return [
    { wave: 'triangle', hertz, volume, seconds },
    { wave: 'sine', hertz: hertz * 2.76, volume: volume * 0.6, seconds: seconds * 0.6 },
  ];
}

export function wavering(layer: Layer, hertz: number, cents: number): Layer {
  return { ...layer, vibrato: { hertz, cents } };
}

export function after(delaySeconds: number, layer: Layer): Layer {
  return { ...layer, delaySeconds };
}
