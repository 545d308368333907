import type { StageKind } from '../../../model/galaga/kinds';
import { after, glide, run, wavering, whoosh } from '../../audio/layers';
import type { SoundEffect } from '../../audio/SoundEffect';

export const STAGE_CALLS: Readonly<Record<StageKind, SoundEffect>> = {
  swarm: { layers: [run('square', 'E4 B4 E5 B4 E5 B5 B5 B5', 0.1, 0.7), whoosh([300, 5000], 0.2, 0.8)] },
  challenge: { layers: [run('pulse', 'G5 D5 B5 G5 D6 B5 G6 G6 G6', 0.13, 0.75)] },
  mothership: {
    layers: [run('sawtooth', 'E3 F3 E3 E3', 0.16, 1.1), run('triangle', 'E2 F2 E2 E2', 0.24, 1.1)],
  },
};

export const PERFECT_CHALLENGE: SoundEffect = {
  layers: [
    run('pulse', 'G5 B5 D6 G6 E6 C6 E6 G6 F#6 D6 F#6 A6 B6 B6 B6 B6 B6 B6', 0.14, 1.8),
    run('square', 'D5 D5 E5 E5 F#5 F#5 G5 G5 G5', 0.07, 1.8),
    run('triangle', 'G3 G3 C4 C4 D4 D4 G4 G4 G4', 0.24, 1.8),
  ],
};

export const STAGE_SOUNDS = {
  stageCleared: {
    layers: [run('pulse', 'B4 D5 G5 A5 B5 D6 D6 D6', 0.14, 0.75), run('triangle', 'G3 D4 G4 G4', 0.22, 0.75)],
  },
  challengeEnded: {
    layers: [run('pulse', 'D6 B5 G5 A5 B5 B5 G5 G5', 0.14, 0.9), run('triangle', 'G3 D4 G4 G4', 0.22, 0.9)],
  },
  countdown: { layers: [run('square', 'B5', 0.11, 0.11)] },
  timeUp: { layers: [run('square', 'E6', 0.11, 0.9), after(0.02, run('sawtooth', 'E4', 0.13, 0.9))] },
  gameOver: { layers: [wavering(glide('triangle', [330, 247, 165, 41], 0.28, 1.4), 6, 50)] },
} satisfies Record<string, SoundEffect>;
