import type { EnemyShotKind, FighterKind } from '../../../model/galaga/kinds';
import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import type { SoundEffect } from '../../audio/SoundEffect';

/** The ear can tell what was hit: the greater the prize, the deeper and longer its end. */
export const KILLS: Readonly<Record<FighterKind, SoundEffect>> = {
  blue: { layers: [blast([6000, 700], 0.26, 0.2), glide('square', [520, 990, 200], 0.11, 0.16)] },
  red: { layers: [blast([5000, 450], 0.29, 0.27), glide('pulse', [880, 330, 660, 130], 0.14, 0.22)] },
  boss: {
    layers: [
      blast([5000, 500, 150], 0.38, 0.55),
      glide('sine', [170, 50], 0.3, 0.3),
      run('square', 'E5 B4 G4 E4 B3 E3', 0.11, 0.36),
    ],
  },
  captive: {
    layers: [blast([4000, 200], 0.34, 0.6), wavering(glide('triangle', [990, 220], 0.26, 0.9), 7, 80)],
  },
  splinter: { layers: [blast([8000, 1800], 0.18, 0.12), glide('thinPulse', [1300, 2400, 600], 0.14, 0.13)] },
  lancer: { layers: [blast([7000, 400], 0.3, 0.35), glide('sawtooth', [1800, 110], 0.15, 0.3)] },
  minelayer: {
    layers: [
      blast([2500, 200], 0.36, 0.3),
      after(0.11, blast([3500, 150], 0.3, 0.35)),
      glide('triangle', [240, 60], 0.25, 0.3),
    ],
  },
  warden: { layers: [blast([4000, 300, 120], 0.38, 0.6), ...clang(165, 0.24, 0.5)] },
  brute: {
    layers: [
      blast([3000, 250, 100], 0.38, 0.55),
      wavering(glide('sawtooth', [260, 60], 0.16, 0.45), 18, 300),
    ],
  },
  jailer: {
    layers: [
      blast([5000, 300], 0.36, 0.5),
      ...clang(330, 0.2, 0.4),
      after(0.2, run('sine', 'E6 G6 B6', 0.14, 0.3)),
    ],
  },
};

export const ENEMY_SHOTS: Readonly<Record<EnemyShotKind, SoundEffect>> = {
  pellet: { layers: [glide('triangle', [620, 260], 0.13, 0.1)] },
  missile: { layers: [whoosh([700, 3200], 0.3, 0.4), glide('sawtooth', [140, 420], 0.06, 0.35)] },
  mine: { layers: [glide('sine', [330, 110], 0.22, 0.12), after(0.14, run('square', 'E6', 0.05, 0.05))] },
  acid: { layers: [wavering(glide('sine', [240, 720], 0.17, 0.16), 35, 400)] },
  shell: { layers: [blast([1800, 200], 0.24, 0.16), glide('sine', [170, 60], 0.2, 0.13)] },
  spark: { layers: [wavering(glide('triangle', [2400, 1500], 0.1, 0.12), 50, 250)] },
  torpedo: { layers: [run('sine', 'B5 B5', 0.13, 0.18), after(0.1, whoosh([300, 1200], 0.28, 0.5))] },
  boulder: { layers: [blast([700, 120], 0.36, 0.35), glide('sine', [110, 50], 0.24, 0.25)] },
  bubble: {
    layers: [0, 1].map((n) => after(n * 0.07, glide('sine', [300 + n * 120, 900 + n * 200], 0.15, 0.08))),
  },
  ember: { layers: [whoosh([3000, 500], 0.3, 0.35), glide('sawtooth', [300, 120], 0.07, 0.25)] },
};

export const FIGHTER_SOUNDS = {
  waveEntered: {
    layers: [
      whoosh([300, 1800, 700], 0.24, 0.9),
      wavering(glide('triangle', [220, 440], 0.06, 0.7), 14, 120),
    ],
  },
  diveStarted: { layers: [wavering(glide('triangle', [1100, 1400, 900, 600, 400], 0.1, 0.95), 12, 60)] },
  fighterDamaged: { layers: [...clang(392, 0.22, 0.16), glide('square', [300, 620], 0.09, 0.09)] },
  enemyShotDestroyed: { layers: [blast([4500, 900], 0.22, 0.12), glide('triangle', [700, 200], 0.12, 0.08)] },
  mineBurst: { layers: [blast([3200, 250], 0.34, 0.35), glide('square', [200, 60], 0.12, 0.2)] },
  splitStarted: { layers: [run('thinPulse', 'E5 B5 F5 C6 F#5 C#6 G5 D6 G#5 D#6', 0.12, 0.6)] },
  fighterSplit: {
    layers: [330, 660, 1320].map((hertz, n) =>
      after(n * 0.05, glide('pulse', [hertz, hertz * 2], 0.12, 0.1)),
    ),
  },
  squadBonus: {
    layers: [run('pulse', 'G5 B5 D6 G6 G6 G6', 0.14, 0.42), after(0.2, glide('sine', 2349, 0.1, 0.4))],
  },
} satisfies Record<string, SoundEffect>;
