import type { CollisionDetector } from '../../core/CollisionDetector';
import type { Entity } from '../../core/Entity';
import { directionTo, distance, type Vector } from '../../core/geometry';
import { leastBy } from '../../core/leastBy';
import { Sprite, type HitShape } from '../../core/Sprite';
import type { Player } from '../Player';
import type { Surroundings } from '../Surroundings';
import { TURRET } from '../tuning';
import type { Zombie } from '../zombies/Zombie';
import { Bullet } from './Bullet';

const RANGE: HitShape = { kind: 'circle', radius: TURRET.rangePx };

/** It shoots the nearest zombie until its rounds run out. Zombies pay it no heed. */
export class Turret extends Sprite implements Entity {
  heading: Vector = { x: 1, y: 0 };
  rounds = TURRET.rounds;

  /** It stands where its owner does. */
  constructor(readonly owner: Player) {
    super(owner);
  }

  get shape(): HitShape {
    return RANGE;
  }

  get isGone(): boolean {
    return this.rounds <= 0;
  }

  update(arena: Surroundings, crowd: CollisionDetector<Zombie>): void {
    if (arena.ticks % TURRET.reloadTicks !== 0) return;
    const target = leastBy(crowd.touching(this), (zombie) => distance(zombie, this));
    if (target === undefined) return;

    if (distance(target, this) > 0) this.heading = directionTo(this, target);
    Bullet.fire(
      arena,
      { kind: 'turret', owner: this.owner, from: this, heading: this.heading, muzzlePx: TURRET.muzzlePx },
      TURRET,
    );
    this.rounds--;
    if (this.isGone) arena.emit({ type: 'turretSpent', position: this.position });
  }
}
