import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import type { SoundEffect } from '../../audio/SoundEffect';

export const RUN_SOUNDS = {
  playerHurt: {
    layers: [
      wavering(glide('square', [520, 130], 0.17, 0.35), 30, 200),
      glide('sine', [140, 40], 0.36, 0.25),
    ],
  },
  playerFell: {
    layers: [after(0.15, run('triangle', 'A4 F4 D4 A3', 0.24, 0.7)), glide('sine', [110, 36], 0.3, 0.4)],
  },
  pickedUp: { layers: [run('triangle', 'D5 F5 A5 D6 D6', 0.24, 0.5), whoosh([600, 3000], 0.12, 0.3)] },
  bossComing: { layers: [run('sawtooth', 'D3 Eb3 D3 Eb3', 0.11, 0.9)] },
  nightFell: {
    layers: [
      wavering(
        {
          wave: 'triangle',
          hertz: [220, 590, 590, 260],
          volume: 0.2,
          seconds: 2.6,
          attackSeconds: 0.5,
          holdSeconds: 1.2,
        },
        6,
        30,
      ),
    ],
  },
  shopOpened: {
    layers: [
      wavering(whoosh([400, 1800], 0.2, 0.6), 24, 500),
      ...clang(1760, 0.12, 0.5).map((layer) => after(0.6, layer)),
    ],
  },
  shopClosed: {
    layers: [
      wavering(whoosh([1800, 400], 0.2, 0.6), 24, 500),
      after(0.62, glide('sine', [130, 50], 0.26, 0.12)),
    ],
  },
  shopBarred: { layers: clang(196, 0.16, 0.25) },
  cursorMoved: { layers: [glide('triangle', [880, 990], 0.12, 0.05)] },
  doneChanged: { layers: [run('triangle', 'D5 A5', 0.18, 0.16)] },
  shopClockTicked: { layers: clang(1320, 0.12, 0.15) },
  bought: {
    layers: [blast([4000, 2000], 0.14, 0.05), after(0.06, run('triangle', 'A5 D6 A6 A6', 0.22, 0.36))],
  },
  refused: { layers: [run('square', 'Eb3 D3', 0.12, 0.26)] },
  gameOver: {
    layers: [
      ...clang(147, 0.4, 1.9),
      ...clang(110, 0.36, 1.3).map((layer) => after(0.7, layer)),
      after(0.2, run('triangle', 'D5 C#5 A4 G#4 F4 D4 D4', 0.15, 1.7)),
    ],
  },
} as const satisfies Record<string, SoundEffect>;

/** On the last life. */
export const HEARTBEAT: SoundEffect = {
  layers: [glide('sine', [80, 44], 0.24, 0.12), after(0.18, glide('sine', [70, 40], 0.17, 0.12))],
  repeatSeconds: 0.85,
};

/** It rises as a partner comes to their feet. */
export const PICKING_UP: SoundEffect = {
  layers: [wavering({ wave: 'triangle', hertz: 294, volume: 0.12, seconds: 1 }, 10, 12)],
};
