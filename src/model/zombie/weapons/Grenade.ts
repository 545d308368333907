import type { CollisionDetector } from '../../core/CollisionDetector';
import { withoutGone, type Entity } from '../../core/Entity';
import { directionTo, scale, type Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';
import type { Player } from '../Player';
import type { Surroundings } from '../Surroundings';
import { GRENADE } from '../tuning';
import type { Zombie } from '../zombies/Zombie';

const BLAST: HitShape = { kind: 'circle', radius: GRENADE.radiusPx };

/** It flies over everything and bursts where it lands. It never harms a player. */
export class Grenade extends Sprite implements Entity {
  ageTicks = 0;

  constructor(
    private readonly owner: Player,
    readonly throwOffset: Vector,
  ) {
    super(owner);
  }

  get shape(): HitShape {
    return BLAST;
  }

  get isGone(): boolean {
    return this.ageTicks >= GRENADE.flightTicks;
  }

  update(arena: Surroundings, crowd: CollisionDetector<Zombie>): void {
    this.beginTick();
    this.moveBy(scale(this.throwOffset, 1 / GRENADE.flightTicks));
    this.ageTicks++;
    if (this.isGone) this.burst(arena, crowd);
  }

  private burst(arena: Surroundings, crowd: CollisionDetector<Zombie>): void {
    const { damage, pushPx } = GRENADE;
    const victims = withoutGone(crowd.touching(this));
    arena.emit({ type: 'grenadeBurst', position: this.position });
    for (const zombie of victims) {
      zombie.takeHit(
        { owner: this.owner, source: 'grenade', damage, pushPx, heading: directionTo(this, zombie) },
        arena,
      );
    }
    this.owner.stats.countGrenade(victims.filter(({ isGone }) => isGone).length);
  }
}
