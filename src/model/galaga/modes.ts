import type { Mode } from '../core/GameRules';
import { findMode, findVersion } from '../core/modes';
import type { NonEmpty } from '../core/NonEmpty';
import { CAST } from './cast';
import type { CurveId } from './stages/curves';
import { CARAVAN, EXTRA_SHIP } from './tuning';

export interface ModeRules extends Mode {
  readonly rulesVersion: number;
  /** Power-ups, bombs, the newcomers and motherships. */
  readonly hasExtras: boolean;
  readonly hasChain: boolean;
  /** Minelayers that are left alone dive at the ship. */
  readonly cornersMinelayers: boolean;
  /** Null for no clock. */
  readonly limitTicks: number | null;
  /** How its endless stages grow harder; null for the mode that follows the star map instead. */
  readonly curve: CurveId | null;
  /** How many ships can fly as one. */
  readonly mostHulls: 2 | 3;
  readonly extraShip: { readonly firstPoints: number; readonly everyPoints: number };
  /** A new ship is brought up to this many bombs. */
  readonly leastBombs: number;
}

const ARCADE_1: ModeRules = {
  id: 'arcade',
  rulesVersion: 1,
  name: 'Arcade',
  description: 'Power-ups, new enemies and motherships.',
  hasTwoSeats: true,
  hasExtras: true,
  hasChain: false,
  cornersMinelayers: false,
  limitTicks: null,
  curve: 'stepped',
  mostHulls: 2,
  extraShip: EXTRA_SHIP,
  leastBombs: 0,
};

const ARCADE_2: ModeRules = { ...ARCADE_1, rulesVersion: 2, curve: 'smooth', cornersMinelayers: true };

const CLASSIC_1: ModeRules = {
  ...ARCADE_1,
  id: 'classic',
  name: 'Classic',
  description: 'Just you, two shots and the swarm.',
  hasExtras: false,
};

const CARAVAN_1: ModeRules = {
  ...ARCADE_1,
  id: 'caravan',
  name: 'Caravan',
  description: 'Five minutes of dense waves. Keep the chain alive.',
  limitTicks: CARAVAN.ticks,
};

const CARAVAN_2: ModeRules = {
  ...CARAVAN_1,
  rulesVersion: 2,
  hasChain: true,
  cornersMinelayers: true,
  curve: 'dense',
  extraShip: { firstPoints: 50_000, everyPoints: 150_000 },
};

const VOYAGE_1: ModeRules = {
  id: 'voyage',
  rulesVersion: 1,
  name: 'Voyage',
  description: 'Cross five sectors, build your ship, and face the queen.',
  hasTwoSeats: true,
  hasDifficulties: true,
  isBigAdventure: true,
  cast: CAST,
  hasExtras: true,
  hasChain: true,
  cornersMinelayers: true,
  limitTicks: null,
  curve: null,
  mostHulls: 3,
  extraShip: { firstPoints: 100_000, everyPoints: 750_000 },
  leastBombs: 1,
};

/** The newest rules of each. */
export const MODES: NonEmpty<ModeRules> = [ARCADE_2, CLASSIC_1, CARAVAN_2, VOYAGE_1];

/** A released row never changes: a change is a new row, with the next version. */
const EARLIER = [ARCADE_1, CARAVAN_1];

/** Without a version, the newest. */
export function rulesOfMode(id: string, version?: number): ModeRules {
  const newest = findMode('Star Swarm', MODES, id);
  return findVersion('Star Swarm', [...EARLIER, newest], id, version);
}
