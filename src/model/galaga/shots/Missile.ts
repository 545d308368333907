import { directionTo, type Vector } from '../../core/geometry';
import { DOWN, turnToward } from '../space';
import type { Surroundings } from '../Surroundings';
import { MISSILE } from '../tuning';
import { EnemyShot } from './EnemyShot';

/** Homes on the ship, but flies the last stretch blind so that a late move escapes it. */
export class Missile extends EnemyShot {
  constructor(position: Vector) {
    super('missile', position, DOWN, MISSILE.pxPerTick);
  }

  override update(field: Surroundings): void {
    if (this.y < MISSILE.homesUntilY && field.ship.is('flying')) {
      this.heading = turnToward(this.heading, directionTo(this, field.ship), MISSILE.turnDegreesPerTick);
    }
    this.fly();
  }
}
