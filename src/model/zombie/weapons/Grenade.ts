import type { CollisionDetector } from '../../core/CollisionDetector';
import { directionTo, scale, type Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';
import type { Arena } from '../Arena';
import type { Fate } from '../Fate';
import { GRENADE } from '../tuning';
import type { Zombie } from '../zombies/Zombie';

const BLAST: HitShape = { kind: 'circle', radius: GRENADE.radiusPx };

/** It flies over everything and bursts where it lands. It never harms the player. */
export class Grenade extends Sprite {
  ageTicks = 0;

  constructor(
    from: Vector,
    readonly throwOffset: Vector,
  ) {
    super(from);
  }

  get shape(): HitShape {
    return BLAST;
  }

  update(arena: Arena, crowd: CollisionDetector<Zombie>): Fate {
    this.beginTick();
    this.moveBy(scale(this.throwOffset, 1 / GRENADE.flightTicks));
    if (++this.ageTicks < GRENADE.flightTicks) return 'stays';

    const { tally } = arena;
    const { damage, pushPx } = GRENADE;
    const killsBefore = tally.kills;
    arena.emit({ type: 'grenadeBurst', position: this.position });
    for (const zombie of crowd.touching(this).filter(({ isAlive }) => isAlive)) {
      zombie.takeBlow({ source: 'grenade', damage, pushPx, heading: directionTo(this, zombie) }, arena);
    }
    tally.mostKillsByOneGrenade = Math.max(tally.mostKillsByOneGrenade, tally.kills - killsBefore);
    return 'goes';
  }
}
