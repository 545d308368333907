import { CollisionDetector } from '../../core/CollisionDetector';
import { scale, type Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';
import type { Arena } from '../Arena';
import type { Fate } from '../Fate';
import { SPIT } from '../tuning';

const SHAPE: HitShape = { kind: 'circle', radius: SPIT.radiusPx };

export class Spit extends Sprite {
  constructor(
    from: Vector,
    readonly heading: Vector,
  ) {
    super(from);
  }

  get shape(): HitShape {
    return SHAPE;
  }

  update(arena: Arena): Fate {
    this.beginTick();
    this.moveBy(scale(this.heading, SPIT.pxPerTick));
    if (!CollisionDetector.touches(this, arena.player)) return arena.holds(this) ? 'stays' : 'goes';
    arena.player.hurt(arena);
    return 'goes';
  }
}
