import { sineOf } from '../../../core/geometry';
import type { Battlefield } from '../../Battlefield';
import { TIDE } from '../tuning';
import { Hazard } from './Hazard';

/** A black hole swings from side to side. It drags the ships, and bends every shot toward itself. */
export class Tide extends Hazard {
  readonly kind = 'tide';

  /** From -1, hard to the left, to 1. */
  get pull(): number {
    return sineOf((360 * this.ticks) / TIDE.swingTicks);
  }

  protected act({ team, bullets, enemyShots }: Battlefield): void {
    const { pull } = this;
    for (const ship of team.flying) ship.steerTo(ship.x + pull * TIDE.shipPx);
    for (const bullet of bullets) bullet.veer(pull * TIDE.bulletDegrees);
    for (const shot of enemyShots) shot.moveBy({ x: pull * TIDE.enemyShotPx, y: 0 });
  }
}
