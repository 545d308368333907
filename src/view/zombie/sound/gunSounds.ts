import type { BulletKind } from '../../../model/zombie/kinds';
import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import type { Layer, SoundEffect } from '../../audio/SoundEffect';

const click = (hertz: number, volume = 0.14): Layer => ({
  wave: 'noise',
  volume,
  seconds: 0.035,
  filter: { type: 'bandpass', hertz, resonance: 3 },
});

/** The faster a gun, the shorter and quieter its shot. */
export const SHOTS: Readonly<Record<BulletKind, SoundEffect>> = {
  pistol: { layers: [blast([6500, 500], 0.26, 0.14), glide('sine', [240, 60], 0.26, 0.1)] },
  machineGun: { layers: [blast([4200, 900], 0.16, 0.07), glide('square', [170, 80], 0.06, 0.05)] },
  sniper: {
    layers: [
      blast([9000, 1200, 200], 0.42, 0.55),
      glide('sine', [150, 36], 0.38, 0.3),
      after(0.42, click(1900)),
      after(0.56, click(2900)),
    ],
  },
  laser: {
    layers: [
      wavering(glide('sawtooth', [1900, 620], 0.07, 0.1), 70, 120),
      glide('sine', [950, 310], 0.1, 0.1),
    ],
  },
  minigun: { layers: [blast([2800, 500], 0.15, 0.055), glide('triangle', [120, 60], 0.16, 0.05)] },
  turret: { layers: [blast([3000, 1500], 0.07, 0.04), glide('thinPulse', [620, 300], 0.05, 0.05)] },
};

export const MINIGUN_MOTOR: SoundEffect = {
  layers: [
    wavering(
      { wave: 'sawtooth', hertz: 310, volume: 0.05, seconds: 1, filter: { type: 'lowpass', hertz: 1400 } },
      25,
      60,
    ),
  ],
};

export const GUN_SOUNDS = {
  gunChosen: { layers: [click(1400, 0.3), after(0.07, click(2600, 0.3))] },
  gunNotOwned: { layers: [glide('square', [150, 120], 0.1, 0.12)] },
  overheated: { layers: [whoosh([7000, 2500], 0.24, 0.9), run('square', 'A5 D5 A5 D5', 0.07, 0.3)] },
  cooled: { layers: [glide('sine', [440, 1760], 0.16, 0.16)] },
  grenadeThrown: { layers: [...clang(2100, 0.09, 0.1), whoosh([500, 1600], 0.2, 0.3)] },
  noGrenades: { layers: [click(700, 0.35), glide('triangle', [200, 140], 0.12, 0.06)] },
  grenadeBurst: {
    layers: [
      blast([5000, 700, 120], 0.5, 1),
      glide('sine', [110, 28], 0.42, 0.55),
      after(0.2, blast([1500, 150], 0.2, 0.7)),
    ],
  },
  turretSpent: { layers: [glide('pulse', [700, 70], 0.11, 0.6), click(1100)] },
} as const satisfies Record<string, SoundEffect>;
