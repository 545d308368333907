import type { CollisionDetector } from '../../core/CollisionDetector';
import { directionTo, distance, type Vector } from '../../core/geometry';
import { leastBy } from '../../core/leastBy';
import { Sprite, type HitShape } from '../../core/Sprite';
import type { Arena } from '../Arena';
import type { Fate } from '../Fate';
import { TURRET } from '../tuning';
import type { Zombie } from '../zombies/Zombie';
import { Bullet } from './Bullet';

const RANGE: HitShape = { kind: 'circle', radius: TURRET.rangePx };

/** It shoots the nearest zombie until its rounds run out. Zombies pay it no heed. */
export class Turret extends Sprite {
  heading: Vector = { x: 1, y: 0 };
  rounds = TURRET.rounds;

  get shape(): HitShape {
    return RANGE;
  }

  update(arena: Arena, crowd: CollisionDetector<Zombie>): Fate {
    if (arena.ticks % TURRET.reloadTicks !== 0) return 'stays';
    const target = leastBy(crowd.touching(this), (zombie) => distance(zombie, this));
    if (target === undefined) return 'stays';

    if (distance(target, this) > 0) this.heading = directionTo(this, target);
    Bullet.fire(
      arena,
      { kind: 'turret', from: this, heading: this.heading, muzzlePx: TURRET.muzzlePx },
      TURRET,
    );
    if (--this.rounds > 0) return 'stays';
    arena.emit({ type: 'turretSpent', position: this.position });
    return 'goes';
  }
}
