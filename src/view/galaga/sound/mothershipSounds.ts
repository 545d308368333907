import type { AttackKind } from '../../../model/galaga/kinds';
import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import type { SoundEffect } from '../../audio/SoundEffect';

const laser = (hertz: number): SoundEffect => ({
  layers: [
    wavering(glide('sawtooth', [hertz * 4, hertz, hertz, hertz * 0.9], 0.2, 0.9), 38, 120),
    glide('square', hertz / 2, 0.09, 0.9),
    blast([7000, 1200], 0.18, 0.6),
  ],
});

export const ATTACKS: Readonly<Record<AttackKind, SoundEffect>> = {
  brood: {
    layers: [0, 1, 2].map((n) =>
      after(n * 0.1, wavering(glide('triangle', [160, 520 + n * 130], 0.22, 0.16), 30, 300)),
    ),
  },
  spit: { layers: [whoosh([2600, 500], 0.4, 0.25), glide('sine', [420, 120], 0.18, 0.2)] },
  lunge: {
    layers: [whoosh([1400, 200], 0.5, 0.7), wavering(glide('sawtooth', [170, 55], 0.2, 0.7), 26, 200)],
  },
  broadside: { layers: [0, 1, 2].map((n) => after(n * 0.08, blast([2200, 140], 0.3, 0.25))) },
  barrage: { layers: [blast([1200, 100], 0.4, 0.5), run('square', 'E2 E3 E2 E3 E2 E3', 0.1, 0.36)] },
  missiles: { layers: [...clang(123, 0.24, 0.2), whoosh([300, 4200], 0.38, 0.7)] },
  nova: { layers: [run('triangle', 'E7 B6 G6 E6 B5 G5 E5', 0.17, 0.45), whoosh([6000, 600], 0.3, 0.55)] },
  cannon: laser(110),
  gaze: laser(247),
  prism: laser(392),
  drill: laser(82),
  glare: laser(330),
  pyre: laser(147),
  fangs: laser(494),
  decree: laser(196),
  hurl: { layers: [...clang(98, 0.28, 0.35), whoosh([900, 200], 0.36, 0.45)] },
  gravel: { layers: [0, 1, 2, 3].map((n) => after(n * 0.06, blast([3400, 700], 0.2, 0.07))) },
  bubbles: { layers: [wavering(glide('sine', [120, 360], 0.24, 0.45), 14, 600)] },
  gulp: {
    layers: [whoosh([200, 1600, 150], 0.45, 0.8), wavering(glide('triangle', [220, 45], 0.26, 0.8), 9, 300)],
  },
  feathers: {
    layers: [whoosh([5000, 1500], 0.3, 0.3), wavering(glide('pulse', [1500, 2200, 900], 0.1, 0.35), 24, 180)],
  },
  embers: { layers: [blast([1500, 4000, 400], 0.32, 0.6)] },
  scales: { layers: [wavering(whoosh([6000, 4000], 0.34, 0.5), 28, 900)] },
  venom: { layers: [whoosh([7000, 2500], 0.34, 0.7), glide('sine', [500, 160], 0.12, 0.3)] },
  tears: {
    layers: [
      run('sine', 'B6 G6 F6 E6 B5 B5', 0.17, 0.6),
      wavering(glide('triangle', [330, 247], 0.14, 0.6), 6, 90),
    ],
  },
  wrath: {
    layers: [wavering(glide('sawtooth', [110, 660], 0.18, 0.9), 30, 220), whoosh([500, 6000], 0.24, 0.9)],
  },
};

export const MOTHERSHIP_SOUNDS = {
  mothershipArrived: {
    layers: [
      ...[0, 0.6, 1.2].map((delay) =>
        after(delay, {
          wave: 'square',
          hertz: [330, 494, 494],
          volume: 0.11,
          holdSeconds: 0.4,
          seconds: 0.55,
        }),
      ),
      whoosh([70, 320, 90], 0.8, 2.2),
    ],
  },
  attackSignalled: {
    layers: [
      {
        wave: 'pulse',
        hertz: [220, 1320],
        volume: 0.12,
        attackSeconds: 0.3,
        holdSeconds: 0.15,
        seconds: 0.55,
        vibrato: { hertz: 20, cents: 150 },
      },
    ],
  },
  mothershipHit: { layers: [glide('square', [190, 80], 0.13, 0.09), blast([2200, 500], 0.18, 0.08)] },
  shotDeflected: { layers: clang(1976, 0.11, 0.1) },
  partHit: { layers: [...clang(330, 0.16, 0.1), blast([4000, 1200], 0.12, 0.05)] },
  partDestroyed: {
    layers: [
      blast([5500, 400, 140], 0.42, 0.65),
      glide('sine', [150, 40], 0.32, 0.4),
      ...clang(247, 0.14, 0.4),
    ],
  },
  partRegrown: { layers: [wavering(glide('triangle', [110, 220, 660], 0.22, 0.55), 16, 220)] },
  mothershipPhaseChanged: {
    layers: [wavering(glide('sawtooth', [82, 165, 73], 0.24, 1), 17, 160), blast([900, 2400, 150], 0.28, 1)],
  },
  mothershipTurnedFierce: {
    layers: [
      run('sawtooth', 'E5 A#5 E5 A#5 E5 A#5 E5 A#5', 0.15, 1.1),
      wavering(glide('sawtooth', [55, 165], 0.2, 1.2), 24, 200),
    ],
  },
  mothershipDefeated: {
    layers: [
      ...[0, 0.22, 0.5, 0.7, 1, 1.2].map((delay) =>
        after(delay, blast([3000 + delay * 2500, 200], 0.33, 0.35)),
      ),
      wavering(glide('sawtooth', [440, 50], 0.15, 1.7), 11, 250),
    ],
  },
  mothershipExploded: {
    layers: [
      blast([9000, 700, 220, 100, 60], 0.6, 2.6),
      glide('sine', [100, 36, 26], 0.5, 1.6),
      after(0.3, whoosh([5000, 250], 0.25, 2)),
    ],
  },
} satisfies Record<string, SoundEffect>;
