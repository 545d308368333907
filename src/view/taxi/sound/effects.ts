import type { ActorKind, PowerKind } from '../../../model/taxi/kinds';
import type { Ending } from '../../../model/taxi/summarise';
import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import type { SoundEffect } from '../../audio/SoundEffect';

const door = (delaySeconds: number): SoundEffect['layers'] =>
  [blast([1400, 200], 0.22, 0.08), glide('sine', [130, 55], 0.26, 0.1)].map((layer) =>
    after(delaySeconds, layer),
  );

export const STREET_SOUNDS = {
  hailed: {
    layers: [
      glide('sine', [1500, 2400], 0.14, 0.12),
      after(0.15, glide('sine', [1400, 2500, 1700], 0.14, 0.26)),
    ],
  },
  tripStarted: { layers: [...door(0), after(0.1, run('pulse', 'A4 D5 A5', 0.12, 0.24))] },
  farePaid: {
    layers: [
      blast([5000, 1500], 0.14, 0.06),
      ...clang(2093, 0.16, 0.6).map((layer) => after(0.07, layer)),
      after(0.1, run('pulse', 'D5 F5 A5 D6 D6', 0.12, 0.4)),
    ],
  },
  priorityRaised: { layers: [after(0.3, run('triangle', 'A5 C6 E6', 0.18, 0.24))] },
  passengerMissed: { layers: [wavering(glide('sawtooth', [392, 370, 262], 0.1, 0.4), 7, 40)] },
  fireballShot: { layers: [whoosh([500, 2400], 0.24, 0.3), glide('sawtooth', [110, 330], 0.08, 0.2)] },
  carAnnounced: {
    layers: [0, 0.17].flatMap((delay) =>
      ['F4', 'A4'].map((note) => after(delay, run('square', note, 0.05, 0.12))),
    ),
  },
  closeShave: { layers: [whoosh([2600, 500], 0.26, 0.3)] },
  braked: {
    layers: [wavering(glide('triangle', [1900, 1500], 0.06, 0.14), 40, 60), whoosh([3000, 1800], 0.08, 0.14)],
  },
  taxiDelivered: { layers: [after(0.5, run('square', 'D5 F5 D5 F5', 0.09, 0.4))] },
  driverBoarded: {
    layers: [...door(0), after(0.1, wavering(glide('sawtooth', [45, 130, 70], 0.16, 0.45), 22, 200))],
  },
  timeAdded: { layers: [after(0.4, run('sine', 'D6 A6 D7', 0.14, 0.3))] },
  countdown: { layers: [run('square', 'A5', 0.1, 0.09)] },
} satisfies Record<string, SoundEffect>;

export const SHORT_FARE: SoundEffect = {
  layers: [...clang(1568, 0.14, 0.4), after(0.1, run('pulse', 'F5 E5 D5 D5', 0.11, 0.4))],
};

export const WEATHER_SOUNDS = {
  thunder: { layers: [blast([900, 90], 0.32, 1.6), after(0.3, blast([400, 60], 0.26, 1.5))] },
  clearing: { layers: [run('sine', 'F5 A5 C6 E6', 0.1, 0.7)] },
} satisfies Record<string, SoundEffect>;

export const POWER_SOUNDS: Readonly<Record<PowerKind, SoundEffect>> = {
  coin: { layers: [run('pulse', 'A5 E6 A6 A6', 0.13, 0.26)] },
  invincibility: { layers: [run('square', 'D5 A5 D6 F6 A6 D7', 0.09, 0.42), whoosh([600, 6000], 0.16, 0.5)] },
};

const PRANG: SoundEffect = { layers: [blast([3000, 400], 0.2, 0.16), ...clang(310, 0.12, 0.2)] };
const BLOW_UP: SoundEffect = { layers: [blast([3600, 120], 0.34, 0.6), glide('sine', [120, 36], 0.26, 0.4)] };
const LAST_BREATH: SoundEffect = { layers: [wavering(glide('triangle', [440, 110], 0.24, 0.8), 6, 60)] };

export const HIT_SOUNDS: Readonly<Record<ActorKind, SoundEffect>> = {
  taxi: { layers: [blast([5000, 300], 0.34, 0.28), ...clang(196, 0.2, 0.35)] },
  car: PRANG,
  enemy: PRANG,
  driver: { layers: [glide('square', [260, 130], 0.14, 0.18), blast([900, 200], 0.2, 0.1)] },
  passenger: { layers: [glide('square', [620, 330], 0.13, 0.22), blast([900, 200], 0.2, 0.1)] },
};

export const END_SOUNDS: Readonly<Record<ActorKind, SoundEffect>> = {
  taxi: {
    layers: [
      blast([5000, 80], 0.44, 1.1),
      glide('sine', [100, 28], 0.3, 0.8),
      ...clang(740, 0.08, 0.5).map((layer) => after(0.45, layer)),
    ],
  },
  car: BLOW_UP,
  enemy: { layers: [...BLOW_UP.layers, after(0.15, run('pulse', 'D5 A5', 0.1, 0.2))] },
  driver: LAST_BREATH,
  passenger: LAST_BREATH,
};

const LOSS: SoundEffect = { layers: [after(0.3, run('triangle', 'A4 G#4 G4 F#4 F#4 F#4', 0.24, 1.2))] };

export const CLOSING_SOUNDS: Readonly<Record<Ending, SoundEffect>> = {
  targetMet: {
    layers: [
      after(0.4, run('pulse', 'D5 F#5 A5 B5 D6 B5 D6 D6 D6', 0.14, 1.1)),
      after(0.4, run('triangle', 'D3 G3 D4', 0.22, 1.1)),
    ],
  },
  timeUp: { layers: [run('square', 'D6', 0.1, 0.8), run('sawtooth', 'D4', 0.12, 0.8)] },
  driverDied: LOSS,
  passengerDied: LOSS,
  taxiLeftBehind: LOSS,
  ended: LOSS,
};

export const LOOPS = {
  engine: {
    layers: [
      {
        wave: 'sawtooth',
        hertz: 52,
        volume: 0.07,
        seconds: 1,
        filter: { type: 'lowpass', hertz: 380 },
        vibrato: { hertz: 13, cents: 70 },
      },
    ],
  },
  rain: { layers: [{ wave: 'noise', volume: 0.06, seconds: 1, filter: { type: 'bandpass', hertz: 4200 } }] },
  footsteps: { layers: [blast([1500, 400], 0.14, 0.05)], repeatSeconds: 0.23 },
  shield: { layers: [run('sine', 'D6 A6 F6 A6', 0.06, 0.36)], repeatSeconds: 0.4 },
  approach: { layers: [run('sine', 'A5', 0.1, 0.06)], repeatSeconds: 0.18 },
} satisfies Record<string, SoundEffect>;
