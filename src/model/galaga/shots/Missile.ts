import { directionTo, type Vector } from '../../core/geometry';
import type { Ship } from '../ship/Ship';
import { DOWN, turnToward } from '../space';
import { MISSILE } from '../tuning';
import { EnemyShot } from './EnemyShot';

/** Homes on one ship, but flies the last stretch blind so that a late move escapes it. */
export class Missile extends EnemyShot {
  constructor(
    position: Vector,
    private readonly target: Ship,
  ) {
    super('missile', position, DOWN, MISSILE.pxPerTick);
  }

  override update(): void {
    if (this.y < MISSILE.homesUntilY && this.target.is('flying')) {
      this.heading = turnToward(this.heading, directionTo(this, this.target), MISSILE.turnDegreesPerTick);
    }
    this.fly();
  }
}
