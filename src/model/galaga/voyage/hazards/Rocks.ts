import { CollisionDetector } from '../../../core/CollisionDetector';
import { withoutGone } from '../../../core/Entity';
import type { Battlefield } from '../../Battlefield';
import { CENTRE_X, type Side } from '../../space';
import { FIELD, OFF_SCREEN_PX } from '../../tuning';
import { ROCKS } from '../tuning';
import { Hazard } from './Hazard';
import { Rock } from './Rock';

/** Drifting rocks stop both sides' shots: they are cover, and they are in the way. */
export class Rocks extends Hazard {
  readonly kind = 'rocks';
  rocks = Array.from({ length: ROCKS.atStart }, () => this.newRock(this.random.between(0, FIELD.width)));

  protected act(field: Battlefield): void {
    if (this.ticks % ROCKS.everyTicks === 0) this.rocks.push(this.newRock());
    for (const rock of this.rocks) {
      rock.drift();
      for (const shot of CollisionDetector.allTouching(rock, field.liveEnemyShots)) shot.takeHit(field);
      for (const bullet of CollisionDetector.allTouching(rock, withoutGone(field.bullets))) {
        bullet.spend();
        if (rock.health > 0) rock.takeHit(field, bullet.damage);
      }
    }
    this.rocks = withoutGone(this.rocks);
  }

  /** With no `x`, at the edge that it drifts in from. */
  private newRock(x?: number): Rock {
    const { random } = this;
    const side = random.pick<Side>([-1, 1]);
    const { radiusPx, health } = random.pick(ROCKS.sizes);
    const position = { x: x ?? CENTRE_X + side * (CENTRE_X + OFF_SCREEN_PX), y: random.between(...ROCKS.y) };
    return new Rock(position, radiusPx, health, -side * random.between(...ROCKS.pxPerTick));
  }
}
