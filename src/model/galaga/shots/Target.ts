import type { Body } from '../../core/CollisionDetector';
import type { Ship } from '../ship/Ship';
import type { Surroundings } from '../Surroundings';

/** Anything that a player can hit. */
export interface Target extends Body {
  /** Even a piercing shot ends here. */
  readonly stopsShots: boolean;
  takeHit(field: Surroundings, damage: number, by: Ship): void;
}
