import type { Season } from '../../../model/ninja/map/settings';
import { PALETTE } from '../../core/palette';

interface SeasonLook {
  /** From lush to worn. All are middle tones, on which both a black tracker and a pale girl stand out. */
  readonly ground: readonly [string, string, string, string];
  readonly tuft: string;
  /** What drifts through the air. */
  readonly drift: readonly [string, string];
  /** Washed over leaves. */
  readonly foliage: string | null;
}

export const SEASON_LOOKS: Readonly<Record<Season, SeasonLook>> = {
  spring: {
    ground: ['#5b7f55', '#638858', '#6f8d5b', '#85875f'],
    tuft: '#4b6e4e',
    drift: [PALETTE.pink, PALETTE.white],
    foliage: null,
  },
  summer: {
    ground: ['#6c7f48', '#7a874c', '#8d8656', '#98865e'],
    tuft: '#586e44',
    drift: [PALETTE.lime, PALETTE.cream],
    foliage: null,
  },
  autumn: {
    ground: ['#6f6a4c', '#7a704e', '#806c52', '#7b6151'],
    tuft: '#5c5844',
    drift: [PALETTE.crimson, PALETTE.clay],
    foliage: '#a85a3c',
  },
  winter: {
    ground: ['#8c9fc4', '#98abcd', '#a5b7d6', '#b3c3de'],
    tuft: '#7483a6',
    drift: [PALETTE.white, PALETTE.mist],
    foliage: '#4f8f9c',
  },
};
