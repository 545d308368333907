import type { Tier } from '../../../model/galaga/kinds';
import type { SectorId } from '../../../model/galaga/voyage/sectors';
import { PALETTE } from '../../core/palette';
import type { Nebula } from './nebula';
import type { Planet } from './planet';

const { ink, night, dusk, slate, steel, navy, cobalt, blue, cyan, pine, lagoon, teal, lime } = PALETTE;
const { green, silver, mist, ice, white } = PALETTE;
const { plum, violet, purple, magenta, pink, maroon, crimson, red, orange, gold, umber, brown } = PALETTE;

export const HOME_WORLD: Planet = {
  radius: 38,
  seed: 3,
  ground: [ink, night, navy, cobalt, blue, cyan],
  markings: [ink, night, pine, lagoon, teal, lime],
  stretch: 1.3,
  air: cyan,
};

export const GAS_GIANT: Planet = {
  radius: 30,
  seed: 11,
  ground: [ink, plum, violet, purple, pink],
  markings: [ink, plum, maroon, magenta, orange, gold],
  stretch: 8,
  air: magenta,
  ring: [plum, violet, purple, violet, `${ink}00`, steel, slate, dusk],
};

const BURNT_WORLD: Planet = {
  radius: 46,
  seed: 5,
  ground: [ink, night, umber, brown, brown],
  markings: [night, maroon, crimson, red, orange],
  stretch: 1,
  air: orange,
};

export const MOON: Planet = {
  radius: 14,
  seed: 8,
  ground: [ink, night, navy, slate, steel],
  markings: [ink, ink, night, navy, slate],
  stretch: 1,
};

const FROZEN_WORLD: Planet = {
  radius: 24,
  seed: 17,
  ground: [ink, night, slate, silver, mist, white],
  markings: [ink, navy, lagoon, cyan, ice],
  stretch: 3,
  air: ice,
  ring: [lagoon, teal, `${ink}00`, cyan, ice, cyan, `${ink}00`, lagoon],
};

export interface Region {
  readonly nebula: Nebula;
  /** Null where a landmark fills the sky. */
  readonly planet: Planet | null;
  readonly landmark?: SectorId;
}

/** Each tier is fought further from home, and challenge stages in a quiet place of their own. */
export const REGIONS: Record<Tier | 'challenge', Region> = {
  early: { nebula: { seed: 2, gas: navy, wisps: teal }, planet: HOME_WORLD },
  challenge: { nebula: { seed: 33, gas: pine, wisps: green }, planet: FROZEN_WORLD },
  middle: { nebula: { seed: 14, gas: plum, wisps: magenta }, planet: GAS_GIANT },
  late: { nebula: { seed: 27, gas: maroon, wisps: crimson }, planet: BURNT_WORLD },
};

export const SECTOR_REGIONS: Record<SectorId, Region> = {
  harbour: { ...REGIONS.early, landmark: 'harbour' },
  belt: { nebula: { seed: 41, gas: dusk, wisps: brown }, planet: BURNT_WORLD, landmark: 'belt' },
  lane: { nebula: { seed: 52, gas: night, wisps: blue }, planet: GAS_GIANT, landmark: 'lane' },
  veil: { nebula: { seed: 14, gas: plum, wisps: purple }, planet: null, landmark: 'veil' },
  reef: { nebula: { seed: 33, gas: pine, wisps: teal }, planet: FROZEN_WORLD, landmark: 'reef' },
  corona: { nebula: { seed: 27, gas: umber, wisps: crimson }, planet: null, landmark: 'corona' },
  maelstrom: { nebula: { seed: 64, gas: night, wisps: violet }, planet: null, landmark: 'maelstrom' },
  nest: { nebula: { seed: 75, gas: maroon, wisps: gold }, planet: null, landmark: 'nest' },
};
