import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { NinjaEvent } from '../../../model/ninja/NinjaEvent';
import type { NoiseKind } from '../../../model/ninja/stealth/tuning';
import { hertzOf } from '../../audio/pitch';
import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import type { Layer, SoundEffect } from '../../audio/SoundEffect';
import { starLightsAt } from '../bannerTiming';
import { koto } from './instruments';

function strum(notes: string, gapSeconds: number): Layer[] {
  return notes
    .split(' ')
    .flatMap((note, index) =>
      koto(hertzOf(note), 0.4).layers.map((layer) => after(index * gapSeconds, layer)),
    );
}

const gong = (hertz: number, seconds: number): Layer[] => [
  ...clang(hertz, 0.22, seconds),
  blast([900, 200], 0.1, 0.2),
];

/** An event with no effect does not compile. */
export const EFFECTS: Readonly<Record<Exclude<NinjaEvent['type'], 'noise'>, SoundEffect>> = {
  stepped: { layers: [blast([1500, 500], 0.11, 0.045)] },
  bumped: { layers: [glide('triangle', [170, 90], 0.18, 0.08)] },
  dashed: { layers: [whoosh([700, 5200], 0.4, 0.2), glide('sine', [400, 1400], 0.07, 0.14)] },
  dashRecharged: { layers: [run('sine', 'A6 D7 D7', 0.08, 0.14)] },
  smokeThrown: { layers: [glide('sine', [190, 50], 0.3, 0.18), blast([3800, 500], 0.26, 0.6)] },
  smokeCleared: { layers: [whoosh([2600, 600], 0.2, 0.25), run('triangle', 'A5 D5', 0.12, 0.16)] },
  smokeCollected: { layers: [run('triangle', 'F5 C6 F6 F6', 0.22, 0.26)] },
  skillRefused: { layers: [run('square', 'D3 D3', 0.07, 0.12)] },
  rangesToggled: { layers: [wavering(glide('sine', [880, 1175], 0.13, 0.25), 14, 60)] },
  monsterAlerted: {
    layers: [0, 0.13].map((delay) =>
      after(delay, wavering(glide('sawtooth', [620, 440], 0.07, 0.11), 60, 180)),
    ),
  },
  targetAlerted: { layers: [glide('sine', [900, 1900], 0.08, 0.08)] },
  trackerSuspicious: { layers: [wavering(glide('triangle', [330, 350, 520], 0.16, 0.28), 8, 30)] },
  trackerGaveUp: { layers: [glide('triangle', [350, 300, 220], 0.1, 0.3)] },
  trackerDispelled: { layers: [whoosh([4000, 500], 0.3, 0.3), ...strum('D5 A5 D6', 0.05)] },
  logThrown: { layers: [wavering(glide('sine', [500, 900, 420], 0.12, 0.32), 22, 120)] },
  logCollected: { layers: [run('triangle', 'D5 A5 D6', 0.2, 0.2)] },
  scrollOpened: { layers: [...gong(293.7, 1.2), ...strum('D5 F5 A5 D6 F6 A6', 0.05)] },
  spawned: { layers: [glide('triangle', [200, 700], 0.13, 0.12), blast([2400, 600], 0.08, 0.14)] },
  targetCaught: {
    layers: [blast([4200, 700], 0.2, 0.16), glide('sine', [300, 900], 0.2, 0.06), ...strum('F5 C6', 0.06)],
  },
  targetStolen: { layers: [blast([2000, 300], 0.15, 0.16), run('square', 'Bb4 A4 D4', 0.09, 0.26)] },
  playerCaught: {
    layers: [
      blast([5000, 200], 0.3, 0.3),
      glide('sine', [150, 45], 0.3, 0.3),
      ...strum('Bb5 A5 F5 E5 D5', 0.11),
    ],
  },
  playerKnockedDown: {
    layers: [
      blast([5000, 200], 0.26, 0.22),
      glide('sine', [150, 45], 0.3, 0.25),
      after(0.2, wavering(glide('sine', [1500, 1100], 0.07, 0.6), 9, 160)),
    ],
  },
  targetFreed: { layers: [after(0.15, run('square', 'G5 E5 G5 E5 C6', 0.07, 0.36))] },
  deciderAppeared: { layers: [after(0.2, run('pulse', 'C6 F6 C6 F6 C7', 0.11, 0.5))] },
  deadHeat: { layers: [...clang(1400, 0.14, 0.25), ...clang(1870, 0.1, 0.25)] },
  countedDown: { layers: clang(700, 0.2, 0.09) },
  roundEnded: { layers: [...gong(261.6, 0.9), ...strum('F4 A4 C5 F5 A5 C6', 0.07)] },
  matchEnded: {
    layers: [...gong(130.8, 1.6), after(0.6, run('pulse', 'F5 F5 C6 A5 C6 D6 F6 F6 F6', 0.13, 1.1))],
  },
  outraced: { layers: [wavering(glide('sawtooth', [440, 415, 220], 0.12, 0.8), 7, 60)] },
  levelStarted: {
    layers: [0, 0.13].flatMap((delay) => clang(1050, 0.2, 0.08).map((layer) => after(delay, layer))),
  },
  levelCleared: { layers: strum('F4 G4 A4 C5 D5 F5 G5 A5 C6 F6', 0.06) },
  lifeRegained: { layers: [after(0.9, run('triangle', 'A5 C6 F6 A6 A6', 0.2, 0.45))] },
  examPassed: {
    layers: [...gong(174.6, 1.6), after(0.6, run('pulse', 'C5 F5 A5 C6 A5 C6 F6 F6 F6', 0.13, 1.1))],
  },
  gameOver: { layers: gong(73.4, 1.8).map((layer) => after(0.4, layer)) },
};

export const NOISES: Readonly<Record<NoiseKind, SoundEffect>> = {
  sand: { layers: [blast([5200, 2400], 0.2, 0.07), after(0.06, blast([4200, 1800], 0.15, 0.08))] },
  dash: { layers: [blast([900, 300], 0.12, 0.1)] },
  puddle: { layers: [whoosh([1200, 4800], 0.3, 0.16), glide('sine', [350, 1100], 0.14, 0.09)] },
  log: { layers: [0, 0.12].map((delay) => after(delay, glide('triangle', [620, 430], 0.3, 0.07))) },
  shout: { layers: [blast([5000, 900], 0.18, 0.12), run('sawtooth', 'A5 Bb5 A5 Bb5 E6 E6', 0.11, 0.42)] },
  drum: { layers: [0, 0.16, 0.32, 0.42].map((delay) => after(delay, glide('sine', [190, 80], 0.36, 0.16))) },
};

/** One for each star that a win can earn, timed to its lighting up. */
export const STAR_CHIMES: readonly SoundEffect[] = ['F6', 'A6', 'C7'].map((note, star) => ({
  layers: clang(hertzOf(note), 0.11, 0.4).map((layer) => after(starLightsAt(star) / TICKS_PER_SECOND, layer)),
}));

/** While a tracker is a few cells away. */
export const HEARTBEAT: SoundEffect = {
  layers: [glide('sine', [95, 55], 0.3, 0.11), after(0.15, glide('sine', [85, 50], 0.22, 0.12))],
  repeatSeconds: 0.5,
};
