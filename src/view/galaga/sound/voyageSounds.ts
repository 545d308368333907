import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import type { SoundEffect } from '../../audio/SoundEffect';

export const GEAR_SOUNDS = {
  chainRose: { layers: [run('thinPulse', 'E5 B5 E6', 0.13, 0.18)] },
  gearGained: { layers: [...clang(587, 0.14, 0.2), run('triangle', 'G5 D6 G6', 0.18, 0.3)] },
  arcJumped: { layers: [wavering(glide('sawtooth', [2400, 900], 0.09, 0.14), 70, 700)] },
  pulseFired: { layers: [glide('sine', [70, 1400], 0.3, 0.5), whoosh([400, 8000], 0.3, 0.6)] },
} satisfies Record<string, SoundEffect>;

export const HAZARD_SOUNDS = {
  shotSplit: { layers: [run('sine', 'E7 B7', 0.09, 0.12)] },
  rockHit: { layers: [blast([1400, 400], 0.2, 0.07)] },
  rockBroken: { layers: [blast([1600, 150], 0.34, 0.4), after(0.08, blast([900, 200], 0.2, 0.2))] },
  freighterHit: { layers: [...clang(147, 0.26, 0.35), after(0.1, run('square', 'B5 F5 B5 F5', 0.08, 0.4))] },
  freighterLost: { layers: [blast([4500, 300, 90], 0.44, 0.9), run('triangle', 'B4 G4 F4 E4 E4', 0.2, 0.8)] },
  freighterSaved: { layers: [run('triangle', 'G4 G4 D5 D5 D5', 0.12, 0.6)] },
  mergeStarted: { layers: [wavering(glide('sine', [330, 520], 0.13, 0.5), 11, 300)] },
  fightersMerged: {
    layers: [wavering(glide('sawtooth', [300, 90, 140], 0.17, 0.45), 20, 300), blast([900, 300], 0.16, 0.2)],
  },
  flareSignalled: { layers: [whoosh([150, 1400], 0.4, 1.2), run('square', 'E5 F5 E5 F5', 0.06, 0.6)] },
  flareErupted: {
    layers: [blast([5000, 1500, 300], 0.38, 1.2), wavering(glide('sawtooth', [90, 60], 0.13, 1.1), 25, 200)],
  },
} satisfies Record<string, SoundEffect>;

export const VOYAGE_SOUNDS = {
  choiceOpened: { layers: [run('triangle', 'E5 G5 B5 B5', 0.2, 0.4), whoosh([4000, 600], 0.15, 0.4)] },
  cursorMoved: { layers: [run('pulse', 'B5', 0.11, 0.06)] },
  moduleFitted: { layers: [...clang(196, 0.26, 0.25), after(0.1, run('pulse', 'G5 D6 G6 G6', 0.14, 0.4))] },
  comboFormed: {
    layers: [
      after(0.35, run('pulse', 'G5 B5 D6 G6 B6 D7 D7', 0.14, 0.7)),
      after(0.35, run('triangle', 'G3 D4 G4', 0.22, 0.7)),
    ],
  },
  sectorChosen: { layers: [whoosh([200, 7000], 0.36, 1.1), glide('sawtooth', [82, 660], 0.12, 1)] },
  prizeWon: { layers: [after(0.6, run('sine', 'D6 G6 B6 G6 B6 D7 D7', 0.15, 0.8))] },
  jailerSighted: {
    layers: [0, 0.3, 0.6].map((delay) => after(delay, glide('square', [988, 740], 0.1, 0.2))),
  },
  voyageWon: { layers: [whoosh([300, 6000], 0.25, 1.2), run('triangle', 'G3 D4 G4 B4 D5 G5 G5', 0.22, 1.2)] },
} satisfies Record<string, SoundEffect>;
