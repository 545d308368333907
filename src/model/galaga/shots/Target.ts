import type { Body } from '../../core/CollisionDetector';
import type { Surroundings } from '../Surroundings';

/** Anything that the player can hit. */
export interface Target extends Body {
  /** Even a piercing shot ends here. */
  readonly stopsShots: boolean;
  takeHit(field: Surroundings, damage: number): void;
}
