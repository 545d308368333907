import type { AttackerKind, ZombieKind } from '../../../model/zombie/kinds';
import { after, blast, glide, wavering, whoosh } from '../../audio/layers';
import type { Layer, SoundEffect, Sweep } from '../../audio/SoundEffect';

/** A rough tone through a closing mouth. */
export function groan(hertz: Sweep, volume: number, seconds: number): Layer {
  return {
    ...wavering(glide('sawtooth', hertz, volume, seconds), 19, 110),
    attackSeconds: seconds * 0.12,
    filter: { type: 'lowpass', hertz: [700, 1300, 350], resonance: 7 },
  };
}

const SPLAT = blast([1500, 250], 0.18, 0.12);

export const DEATHS: Readonly<Record<ZombieKind, SoundEffect>> = {
  normal: { layers: [SPLAT, groan([170, 90], 0.12, 0.32)] },
  strong: { layers: [SPLAT, groan([105, 52], 0.16, 0.5), after(0.2, glide('sine', [90, 40], 0.25, 0.15))] },
  runner: { layers: [SPLAT, groan([520, 240], 0.09, 0.22)] },
  spitter: { layers: [SPLAT, wavering(glide('sine', [600, 120], 0.18, 0.3), 28, 500)] },
  frail: { layers: [blast([1900, 400], 0.08, 0.06)] },
  miniBoss: { layers: [blast([2500, 150], 0.34, 0.6), groan([140, 110, 40], 0.2, 0.9)] },
  bigBoss: {
    layers: [
      blast([2500, 90], 0.42, 1.1),
      groan([90, 70, 28], 0.22, 1.4),
      after(0.5, glide('sine', [80, 28], 0.36, 0.5)),
    ],
  },
};

export const SIGNALS: Readonly<Record<AttackerKind, SoundEffect>> = {
  spitter: { layers: [wavering(glide('sine', [140, 520], 0.13, 0.55), 22, 450)] },
  miniBoss: { layers: [groan([95, 190, 170], 0.2, 0.8)] },
  bigBoss: { layers: [groan([48, 75, 110], 0.24, 1.05)] },
};

export const STRIKES: Readonly<Record<AttackerKind, SoundEffect>> = {
  spitter: { layers: [whoosh([3200, 900], 0.24, 0.16)] },
  miniBoss: {
    layers: [0, 0.16, 0.32, 0.48, 0.64].map((delay) => after(delay, glide('sine', [120, 45], 0.28, 0.12))),
  },
  bigBoss: { layers: [glide('sine', [90, 26], 0.48, 0.6), blast([1400, 90], 0.4, 0.7)] },
};

export const ZOMBIE_SOUNDS = {
  zombieHit: { layers: [blast([1100, 300], 0.11, 0.05)] },
  zombieSpent: { layers: [blast([3200, 600], 0.24, 0.08), after(0.09, blast([2400, 400], 0.24, 0.1))] },
} as const satisfies Record<string, SoundEffect>;
