import { CollisionDetector } from '../../core/CollisionDetector';
import type { Entity } from '../../core/Entity';
import { scale, type Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';
import type { Surroundings } from '../Surroundings';
import { SPIT } from '../tuning';

const SHAPE: HitShape = { kind: 'circle', radius: SPIT.radiusPx };

export class Spit extends Sprite implements Entity {
  isGone = false;

  constructor(
    from: Vector,
    readonly heading: Vector,
  ) {
    super(from);
  }

  get shape(): HitShape {
    return SHAPE;
  }

  update(arena: Surroundings): void {
    this.beginTick();
    this.moveBy(scale(this.heading, SPIT.pxPerTick));
    const victim = arena.players.find(
      (player) => player.isStanding && CollisionDetector.touches(this, player),
    );
    victim?.takeHit(arena);
    this.isGone = victim !== undefined || !arena.holds(this);
  }
}
