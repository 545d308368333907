// The parts that an object can play.
import type { Body } from '../../core/CollisionDetector';
import type { Vector } from '../../core/geometry';
import type { Surroundings } from '../Surroundings';
import type { TaxiInput } from '../TaxiInput';

export interface Visible {
  /** Only a flag: the view does the drawing. */
  readonly isVisible: boolean;
}

export interface Collidable extends Body {
  /** False for a wreck, and for someone inside the taxi. */
  readonly isSolid: boolean;
}

export interface Damager extends Vector {
  readonly damage: number;
}

export interface Damageable {
  readonly health: number;
  takeHit(damager: Damager, street: Surroundings): void;
}

export interface Inputable {
  /** Plays one frame under the player's intents. */
  obey(input: TaxiInput, street: Surroundings): void;
}
