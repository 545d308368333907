import type { MoveId, UndeadKind } from '../../../model/zombie/escape/kinds';
import type { BlastKind } from '../../../model/zombie/escape/tuning';
import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import type { SoundEffect } from '../../audio/SoundEffect';
import { GUN_SOUNDS } from './gunSounds';
import { DEATHS, groan, SIGNALS, STRIKES } from './zombieSounds';

export const UNDEAD_DEATHS: Readonly<Record<UndeadKind, SoundEffect>> = {
  frail: DEATHS.frail,
  normal: DEATHS.normal,
  strong: DEATHS.strong,
  runner: DEATHS.runner,
  spitter: DEATHS.spitter,
  brute: DEATHS.miniBoss,
  bloater: DEATHS.spitter,
  riot: { layers: [groan([130, 70], 0.13, 0.35), ...clang(330, 0.1, 0.25)] },
  digger: { layers: [blast([900, 150], 0.2, 0.2), groan([220, 110], 0.1, 0.3)] },
  screamer: { layers: [groan([900, 300], 0.1, 0.45)] },
  wrecker: DEATHS.bigBoss,
  butcher: DEATHS.bigBoss,
  conductor: DEATHS.bigBoss,
  patientZero: DEATHS.bigBoss,
};

const POP: SoundEffect = { layers: [blast([3000, 300], 0.16, 0.18)] };

export const BLAST_SOUNDS: Readonly<Record<BlastKind, SoundEffect>> = {
  grenade: GUN_SOUNDS.grenadeBurst,
  barrel: { layers: [blast([4000, 600, 90], 0.46, 1.1), ...clang(150, 0.2, 0.5)] },
  mine: { layers: [blast([5000, 300], 0.34, 0.5), glide('sine', [130, 35], 0.3, 0.3)] },
  bomblet: POP,
  pop: POP,
  steam: { layers: [whoosh([6000, 2500], 0.14, 0.25)] },
  vent: GUN_SOUNDS.grenadeBurst,
  spite: GUN_SOUNDS.grenadeBurst,
};

interface MoveSounds {
  readonly signal: SoundEffect;
  readonly strike: SoundEffect;
}

const POUND: MoveSounds = { signal: SIGNALS.bigBoss, strike: STRIKES.bigBoss };
const SPIT: MoveSounds = { signal: SIGNALS.spitter, strike: STRIKES.spitter };
const BLADES: MoveSounds = {
  signal: { layers: [0, 0.25].map((delay) => after(delay, whoosh([3000, 8000], 0.14, 0.2))) },
  strike: { layers: [wavering(whoosh([2400, 900], 0.22, 0.5), 16, 600)] },
};
const TRAIN: MoveSounds = {
  signal: {
    layers: [587, 698, 831].map((hertz) =>
      wavering(glide('triangle', [hertz, hertz * 0.97], 0.09, 1), 7, 20),
    ),
  },
  strike: { layers: [wavering(whoosh([1600, 300], 0.38, 0.7), 14, 700), glide('sine', [80, 40], 0.3, 0.6)] },
};

export const MOVE_SOUNDS: Readonly<Record<MoveId, MoveSounds>> = {
  spit: SPIT,
  nova: SPIT,
  cleavers: BLADES,
  whirl: BLADES,
  stomp: POUND,
  slam: POUND,
  rain: POUND,
  leap: POUND,
  trains: TRAIN,
  crossing: TRAIN,
  charge: { signal: SIGNALS.miniBoss, strike: STRIKES.miniBoss },
  erupt: {
    signal: { layers: [wavering(whoosh([150, 500], 0.3, 0.7), 20, 500)] },
    strike: { layers: [blast([1600, 120], 0.32, 0.4)] },
  },
  burst: {
    signal: { layers: [wavering(glide('triangle', [110, 620], 0.14, 0.8), 12, 150)] },
    strike: { layers: [blast([2200, 150], 0.38, 0.45)] },
  },
  scream: {
    signal: { layers: [whoosh([600, 2600], 0.12, 0.9)] },
    strike: { layers: [wavering(glide('sawtooth', [1100, 1500, 900], 0.08, 0.6), 26, 160)] },
  },
};

export const ESCAPE_SOUNDS = {
  critical: { layers: clang(1568, 0.08, 0.1) },
  lightning: { layers: [wavering(glide('sawtooth', [2400, 300], 0.06, 0.14), 90, 900)] },
  rolled: { layers: [whoosh([400, 1500], 0.22, 0.22)] },
  sparked: { layers: [glide('triangle', [2600, 1700], 0.045, 0.04)] },
  shieldBroken: { layers: [...clang(620, 0.16, 0.3), blast([6000, 2000], 0.14, 0.15)] },
  cashTaken: { layers: [run('triangle', 'A5 D6', 0.09, 0.09)] },
  keyTaken: { layers: [run('triangle', 'D5 A5 D6 F6', 0.22, 0.35)] },
  healed: { layers: [run('sine', 'F5 A5 C6 F6', 0.22, 0.4)] },
  perkWorked: { layers: clang(880, 0.18, 0.3) },
  comboRose: { layers: [run('pulse', 'D5 F5 A5', 0.09, 0.18)] },
  waveBegan: { layers: [run('sawtooth', 'D3 D3 A3 D4', 0.12, 0.6)] },
  taskBegan: { layers: [run('pulse', 'A4 D5 A5 A5', 0.12, 0.5)] },
  bossEnraged: { layers: [groan([70, 160, 60], 0.26, 1.1), glide('sine', [70, 30], 0.3, 0.7)] },
  overtime: { layers: [wavering(glide('square', [440, 466], 0.08, 1.2), 4, 300)] },
  waveCleared: {
    layers: [run('pulse', 'D5 F5 A5 D6 A5 D6 D6 D6', 0.13, 0.9), blast([2000, 120], 0.24, 0.6)],
  },
  rerolled: { layers: [run('triangle', 'D6 A5 F5 D5 F5 A5', 0.15, 0.28)] },
  locked: { layers: clang(990, 0.14, 0.1) },
  liftedOff: { layers: [whoosh([200, 1400], 0.3, 1.6)] },
} as const satisfies Record<string, SoundEffect>;

export const ROTOR: SoundEffect = { layers: [blast([500, 120], 0.2, 0.08)], repeatSeconds: 0.11 };
export const GENERATOR_HUM: SoundEffect = {
  layers: [glide('triangle', [75, 55], 0.12, 0.1)],
  repeatSeconds: 0.14,
};
