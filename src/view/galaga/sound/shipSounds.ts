import type { PowerUpKind, WeaponKind } from '../../../model/galaga/kinds';
import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import type { SoundEffect } from '../../audio/SoundEffect';

/** Heard more than anything else, so short and never shrill. */
export const SHOTS: Readonly<Record<WeaponKind | 'charged', SoundEffect>> = {
  charged: {
    layers: [
      wavering(glide('sawtooth', [1800, 220, 90], 0.18, 0.35), 40, 250),
      blast([6000, 400], 0.2, 0.25),
    ],
  },
  plain: { layers: [glide('pulse', [1700, 620, 330], 0.12, 0.14), blast([5000, 1200], 0.06, 0.04)] },
  rapid: { layers: [glide('thinPulse', [2000, 700], 0.11, 0.07)] },
  spread: { layers: [1100, 1400, 1750].map((hertz) => glide('pulse', [hertz, hertz / 4], 0.065, 0.16)) },
  pierce: { layers: [wavering(glide('sawtooth', [2600, 500, 160], 0.15, 0.24), 60, 200)] },
};

export const PICKUPS: Readonly<Record<PowerUpKind, SoundEffect>> = {
  lifeboat: {
    layers: [run('pulse', 'G5 B5 D6 G6 D6 G6 B6 B6 B6', 0.14, 1), run('triangle', 'G3 D4 G4 B4 B4', 0.22, 1)],
  },
  shield: {
    layers: [
      run('triangle', 'E4 B4 E5 B5 E6 E6', 0.25, 0.5),
      wavering(glide('sine', [165, 660], 0.15, 0.55), 18, 90),
    ],
  },
  bomb: { layers: [...clang(196, 0.22, 0.15), after(0.08, run('square', 'G3 D4 G4 G4', 0.13, 0.3))] },
  rapid: { layers: [run('thinPulse', 'E5 B5 E5 B5 G5 D6 G5 D6 B5 E6 E6', 0.17, 0.4)] },
  spread: {
    layers: [run('pulse', 'B5 D6 E6 G6 G6', 0.12, 0.38), run('pulse', 'B5 G5 E5 B4 B4', 0.12, 0.38)],
  },
  pierce: {
    layers: [glide('sawtooth', [330, 2640], 0.13, 0.2), after(0.16, run('triangle', 'E6 B6 B6', 0.2, 0.3))],
  },
};

export const SHIP_SOUNDS = {
  shipDestroyed: {
    layers: [
      blast([6000, 900, 250, 90], 0.5, 1.5),
      glide('sine', [130, 32], 0.4, 0.7),
      wavering(glide('sawtooth', [700, 45], 0.14, 1.1), 22, 250),
      after(0.25, blast([2500, 150], 0.3, 0.8)),
    ],
  },
  halfDestroyed: {
    layers: [
      blast([5000, 200], 0.42, 0.7),
      glide('sine', [150, 45], 0.3, 0.35),
      run('pulse', 'B4 G4 E4 B3', 0.12, 0.4),
    ],
  },
  shipReady: { layers: [run('triangle', 'B4 E5 B5 B5', 0.22, 0.3), whoosh([500, 4000], 0.15, 0.3)] },
  extraShip: {
    layers: [
      run('pulse', 'D6 B5 G5 B5 D6 G6 D6 G6 B6 B6 B6 B6', 0.14, 0.9),
      run('triangle', 'G4 D5 G5 G5', 0.2, 0.9),
    ],
  },
  bombLaunched: { layers: [glide('sine', [110, 260, 900], 0.24, 0.4), whoosh([400, 2600], 0.3, 0.45)] },
  bombExploded: {
    layers: [
      blast([8000, 500, 160, 70], 0.55, 1.1),
      glide('sine', [110, 40, 28], 0.5, 0.8),
      whoosh([3000, 300], 0.2, 0.9),
    ],
  },
  bombRefused: { layers: [glide('square', [120, 90], 0.1, 0.07), blast([1500, 600], 0.12, 0.03)] },
  powerUpDropped: { layers: [run('sine', 'B6 G6 E6 G6 B6', 0.14, 0.28)] },
  shieldHit: {
    layers: [...clang(494, 0.26, 0.35), wavering(glide('sawtooth', [900, 400], 0.1, 0.2), 45, 300)],
  },
  shieldLost: { layers: [run('triangle', 'E6 B5 E5 B4 E4 E4', 0.24, 0.45), whoosh([7000, 900], 0.22, 0.45)] },
  weaponExpired: { layers: [run('pulse', 'B5 G5 E5 B4 B4', 0.1, 0.32)] },
} satisfies Record<string, SoundEffect>;

export const CAPTURE_SOUNDS = {
  beamOpened: { layers: [wavering(glide('triangle', [1320, 247], 0.22, 0.6), 16, 200)] },
  shipCaught: { layers: [wavering(glide('square', [220, 880], 0.13, 0.9), 9, 350)] },
  shipReleased: { layers: [glide('triangle', [990, 330, 660], 0.26, 0.4), whoosh([4000, 700], 0.2, 0.3)] },
  shipCaptured: {
    layers: [
      run('pulse', 'B5 A#5 A5 G5 F#5 F5 E5 E5 E5 E5', 0.15, 1.5),
      run('triangle', 'G3 F#3 B2 E3 E3', 0.24, 1.5),
    ],
  },
  rescueStarted: {
    layers: [
      run('pulse', 'G4 B4 D5 A4 D5 F#5 B4 E5 G5 D5 G5 B5 D6 D6', 0.14, 1.2),
      run('triangle', 'G3 D4 E4 G4 G4', 0.2, 1.2),
    ],
  },
  shipDocked: {
    layers: [
      ...clang(147, 0.3, 0.25),
      after(0.1, run('pulse', 'D5 G5 G5', 0.12, 0.45)),
      after(0.1, run('pulse', 'G5 B5 B5', 0.12, 0.45)),
    ],
  },
} satisfies Record<string, SoundEffect>;

export const TEAM_SOUNDS = {
  playerOut: {
    layers: [run('square', 'E5 B4 E5 B4 G4 G4', 0.11, 0.7), glide('triangle', [165, 82], 0.22, 0.7)],
  },
  playerBack: {
    layers: [whoosh([300, 5000], 0.22, 0.5), after(0.15, run('pulse', 'E4 B4 E5 G5 B5 E6 E6', 0.15, 0.6))],
  },
  // It rings over the tune of the rescue, in the same key.
  partnerRescued: {
    layers: [...clang(392, 0.2, 0.5), after(0.3, run('sine', 'G6 D6 B6 G6 D7 D7', 0.13, 0.9))],
  },
} satisfies Record<string, SoundEffect>;

/** Held for as long as a beam is down. */
export const TRACTOR_BEAM: SoundEffect = {
  layers: [
    {
      wave: 'triangle',
      hertz: 494,
      volume: 0.1,
      attackSeconds: 0.3,
      seconds: 1,
      vibrato: { hertz: 6, cents: 500 },
    },
    {
      wave: 'sawtooth',
      hertz: 82.4,
      volume: 0.08,
      attackSeconds: 0.3,
      seconds: 1,
      vibrato: { hertz: 3, cents: 40 },
      filter: { type: 'lowpass', hertz: 700, resonance: 8 },
    },
  ],
};
