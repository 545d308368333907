import type { Entity } from '../../../core/Entity';
import { distance, scale, type Vector } from '../../../core/geometry';
import { Sprite, type HitShape } from '../../../core/Sprite';
import { PLAYER } from '../../tuning';
import type { MissileKind, UndeadKind } from '../kinds';
import type { Surroundings } from '../Surroundings';
import { MISSILES } from '../tuning';

/** Something thrown or spat. Walls stop it, and a roll passes through it. */
export class Missile extends Sprite implements Entity {
  isGone = false;

  constructor(
    readonly kind: MissileKind,
    private readonly thrower: UndeadKind,
    from: Vector,
    readonly heading: Vector,
  ) {
    super(from);
  }

  get shape(): HitShape {
    return { kind: 'circle', radius: MISSILES[this.kind].radiusPx };
  }

  update(arena: Surroundings): void {
    const { pxPerTick, radiusPx } = MISSILES[this.kind];
    this.beginTick();
    this.moveBy(scale(this.heading, pxPerTick));
    const victim = arena.players.find(
      (player) => player.canBeHurt && distance(player, this) < radiusPx + PLAYER.radiusPx,
    );
    victim?.takeHit(this.thrower, arena);
    this.isGone = victim !== undefined || arena.plan.isSolidAt(this.x, this.y);
  }
}
