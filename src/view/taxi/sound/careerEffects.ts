import type { CareerEvent } from '../../../model/taxi/career/CareerEvent';
import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import type { SoundEffect } from '../../audio/SoundEffect';
import { CLOSING_SOUNDS, END_SOUNDS, HIT_SOUNDS, POWER_SOUNDS, STREET_SOUNDS } from './effects';

/** An event with no effect does not compile. */
export const CAREER_SOUNDS: Readonly<Record<CareerEvent['type'], SoundEffect>> = {
  boostLit: { layers: [whoosh([400, 5000], 0.28, 0.4), glide('sawtooth', [70, 220], 0.12, 0.3)] },
  shaved: { layers: [whoosh([2600, 600], 0.22, 0.2), run('triangle', 'D5 A5', 0.13, 0.12)] },
  crashed: HIT_SOUNDS.taxi,
  rammed: HIT_SOUNDS.car,
  towed: END_SOUNDS.taxi,
  splashed: { layers: [whoosh([900, 3800], 0.3, 0.4), blast([700, 150], 0.16, 0.2)] },
  ranRedLight: { layers: [wavering(glide('sine', [2600, 2700], 0.1, 0.45), 28, 120)] },
  collected: POWER_SOUNDS.coin,
  honked: STREET_SOUNDS.carAnnounced,
  chaserAimed: { layers: [run('sawtooth', 'A4 D#5 A4 D#5 A4 D#5', 0.12, 0.7)] },
  chaserShaken: END_SOUNDS.enemy,
  boarded: STREET_SOUNDS.tripStarted,
  felt: { layers: [after(0.08, run('sine', 'A6 D7', 0.07, 0.1))] },
  overshot: STREET_SOUNDS.passengerMissed,
  walkedOut: { layers: [blast([1400, 200], 0.3, 0.1), after(0.1, run('square', 'F4 D4 A3 A3', 0.1, 0.5))] },
  delivered: STREET_SOUNDS.farePaid,
  rentMade: { layers: [after(0.45, run('pulse', 'A5 D6 F#6 A6 A6', 0.12, 0.5))] },
  clockTicked: STREET_SOUNDS.countdown,
  lastFareCalled: { layers: [run('sine', 'F#5 F#5 D5 D5 A5 A5 A5', 0.2, 1.2)] },
  nightBegan: STREET_SOUNDS.driverBoarded,
  nightPassed: CLOSING_SOUNDS.targetMet,
  nightFailed: CLOSING_SOUNDS.ended,
  partFitted: {
    layers: [
      wavering(glide('sawtooth', [300, 900, 700], 0.1, 0.3), 45, 300),
      ...clang(1175, 0.16, 0.4).map((layer) => after(0.3, layer)),
    ],
  },
  partRefused: { layers: [run('square', 'D3 C#3', 0.1, 0.22)] },
  careerEnded: { layers: [wavering(glide('sawtooth', [90, 30], 0.14, 0.7), 18, 200)] },
};

/** When the driving costs a tip. */
export const GASP: SoundEffect = { layers: [glide('square', [520, 880, 600], 0.08, 0.18)] };

export const CAREER_LOOPS = {
  jet: { layers: [{ wave: 'noise', volume: 0.1, seconds: 1, filter: { type: 'bandpass', hertz: 1300 } }] },
  tyres: {
    layers: [{ wave: 'triangle', hertz: 1700, volume: 0.04, seconds: 1, vibrato: { hertz: 38, cents: 70 } }],
  },
  hurry: { layers: [run('square', 'D6', 0.06, 0.05)], repeatSeconds: 0.5 },
} satisfies Record<string, SoundEffect>;
