import type { MapSettings, Season } from '../../../model/ninja/map/settings';
import { PALETTE } from '../../core/palette';

/** From the deepest shade to the light on top. */
export type Leaves = readonly [string, string, string, string, string];

/** What a map's settings say of how it looks. One with sight lines is by night. */
export type Scenery = Pick<MapSettings, 'season' | 'sight'>;

interface SeasonLook {
  /** From lush to worn. All are middle tones, on which both a black tracker and a pale girl stand out. */
  readonly ground: readonly [string, string, string, string];
  readonly tuft: string;
  /** What drifts through the air. */
  readonly drift: readonly [string, string];
  /** The colour of the evening, by which all that stands still is multiplied. */
  readonly light: string;
  readonly moonlight: string;
  readonly hedge: Leaves;
  /** The kinds of tree, as often as each should be met. */
  readonly trees: readonly [Leaves, ...Leaves[]];
}

const GREEN: Leaves = [PALETTE.pine, '#17503f', PALETTE.forest, PALETTE.green, '#7ccf58'];
const BAMBOO: Leaves = [PALETTE.pine, PALETTE.forest, PALETTE.green, '#7ccf58', '#c4e870'];
const CHERRY: Leaves = ['#4c2058', '#a0447e', '#e074ac', '#ffa8d0', '#ffe4ec'];
const MAPLE: Leaves = [PALETTE.maroon, '#741a38', '#b02c40', '#e2503e', '#f7904a'];
const RUSSET: Leaves = [PALETTE.umber, '#4c3c30', '#70602e', '#9c8436', '#c8a848'];
const SNOWY: Leaves = [PALETTE.night, PALETTE.pine, '#1c5a5c', '#c0d4f0', PALETTE.white];

export const SEASON_LOOKS: Readonly<Record<Season, SeasonLook>> = {
  spring: {
    ground: ['#528458', '#5c8e5a', '#6c965c', '#889462'],
    tuft: '#43704e',
    drift: [PALETTE.pink, PALETTE.white],
    light: '#dcd0f0',
    moonlight: '#7a6cb8',
    hedge: GREEN,
    trees: [CHERRY],
  },
  summer: {
    ground: ['#5c8850', '#6c9052', '#84945a', '#9c9466'],
    tuft: '#4a7448',
    drift: [PALETTE.lime, PALETTE.cream],
    light: '#a8bce4',
    moonlight: '#5c70b4',
    hedge: GREEN,
    trees: [BAMBOO, BAMBOO, GREEN],
  },
  autumn: {
    ground: ['#747c50', '#848254', '#948258', '#967458'],
    tuft: '#606646',
    drift: [PALETTE.red, PALETTE.orange],
    light: '#e8c8cc',
    moonlight: '#8068a8',
    hedge: RUSSET,
    trees: [MAPLE],
  },
  winter: {
    ground: ['#98acd0', '#a6b8d8', '#b4c4e0', '#c4d2e8'],
    tuft: '#8494bc',
    drift: [PALETTE.white, PALETTE.mist],
    light: '#b4bce8',
    moonlight: '#545c9c',
    hedge: SNOWY,
    trees: [SNOWY],
  },
};
