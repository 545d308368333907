import type { Random } from '../core/Random';
import type { Seat } from '../core/seats';
import type { Occupancy } from './cast/Occupancy';
import type { Direction } from './map/Direction';
import type { Level } from './map/Level';
import type { PlacedEventType } from './NinjaEvent';
import type { NinjaInput } from './NinjaInput';
import type { Noise } from './stealth/Noise';
import type { Screens } from './stealth/Sight';
import type { Challenge } from './stealth/tuning';
import type { Party } from './tuning';

export type Skill = 'dash' | 'smoke' | 'log' | 'scroll';

/** A player, as the others know her. */
export interface Quarry {
  readonly seat: Seat;
  readonly cell: number;
  readonly facing: Direction;
  readonly isHidden: boolean;
  readonly isMoving: boolean;
}

/** A target, as the others know him. */
export interface Prey {
  readonly cell: number;
  readonly isGone: boolean;
}

/** What an `Animate` can see and do on one tick. */
export interface Surroundings {
  readonly level: Level;
  readonly random: Random;
  readonly input: NinjaInput;
  readonly occupancy: Occupancy;
  readonly screens: Screens;
  readonly party: Party;
  readonly challenge: Challenge;
  readonly players: readonly Quarry[];
  readonly targets: readonly Prey[];
  /** The players' catches so far. */
  readonly catches: number;
  readonly isScrollOpen: boolean;
  /** Brings in what this map code stands for. */
  readonly spawn: (code: number, cell: number) => void;
  readonly throwLog: (from: number, to: number) => void;
  /** It is heard once everyone has moved, and only on a map with sight lines. */
  readonly makeNoise: (noise: Noise) => void;
  readonly countSkill: (skill: Skill) => void;
  readonly emitAt: (type: PlacedEventType, cell: number) => void;
}
