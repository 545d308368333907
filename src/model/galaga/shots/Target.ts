import type { Body } from '../../core/CollisionDetector';
import type { Battlefield } from '../Battlefield';

/** Anything that the player can hit. */
export interface Target extends Body {
  /** Even a piercing shot ends here. */
  readonly stopsShots: boolean;
  takeHit(field: Battlefield, damage: number): void;
}
