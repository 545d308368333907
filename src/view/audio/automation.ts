// How a layer's numbers move in time.
import { hertzOf } from './pitch';
import type { Envelope, Sweep } from './SoundEffect';

/** Any faster change of loudness is heard as a click. */
const DECLICK_SECONDS = 0.003;

/** An exponential fall never reaches zero, so it aims at this part of the volume and is cut from there. */
const DECAY_FLOOR = 0.03;

export function sweep(param: AudioParam, hertz: Sweep, start: number, seconds: number): void {
  const [first, ...later] = typeof hertz === 'number' ? ([hertz] as const) : hertz;
  param.value = first;
  if (later.length > 0) param.setValueAtTime(first, start);
  later.forEach((next, index) => {
    param.exponentialRampToValueAtTime(next, start + (seconds * (index + 1)) / later.length);
  });
}

export function arpeggiate(param: AudioParam, notes: string, start: number, seconds: number): void {
  notes
    .trim()
    .split(/\s+/)
    .forEach((note, index, all) =>
      param.setValueAtTime(hertzOf(note), start + (seconds * index) / all.length),
    );
}

/** @returns the time at which the full volume is reached */
export function attack(gain: AudioParam, envelope: Envelope, start: number): number {
  const peak = start + Math.min(envelope.attackSeconds ?? DECLICK_SECONDS, envelope.seconds);
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(envelope.volume, peak);
  return peak;
}

/** @returns the time at which silence is reached */
export function decay(gain: AudioParam, envelope: Envelope, peak: number, end: number): number {
  gain.setValueAtTime(envelope.volume, Math.min(peak + (envelope.holdSeconds ?? 0), end));
  gain.exponentialRampToValueAtTime(envelope.volume * DECAY_FLOOR, end + DECLICK_SECONDS);
  gain.linearRampToValueAtTime(0, end + 2 * DECLICK_SECONDS);
  return end + 2 * DECLICK_SECONDS;
}

/** Moves a value that is being heard, quickly but without a click. */
export function ease(param: AudioParam, target: number, now: number): void {
  param.setTargetAtTime(target, now, 0.012);
}

/** By then an eased value is within 1% of its target. */
export const EASE_SECONDS = 0.06;
