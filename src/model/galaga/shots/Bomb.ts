import { CollisionDetector, type Body } from '../../core/CollisionDetector';
import type { Vector } from '../../core/geometry';
import type { HitShape } from '../../core/Sprite';
import type { Battlefield } from '../Battlefield';
import { UP } from '../space';
import { BOMB } from '../tuning';
import { Projectile } from './Projectile';

const SHAPE: HitShape = { kind: 'circle', radius: BOMB.hitRadiusPx };

/** Flies up and goes off at the first enemy. It spares a captured ship. */
export class Bomb extends Projectile {
  constructor(position: Vector) {
    super(position, UP, BOMB.pxPerTick);
  }

  get shape(): HitShape {
    return SHAPE;
  }

  update(field: Battlefield): void {
    this.fly();
    const captive = field.captive;
    const enemies = field.craft.filter((craft) => craft !== captive);
    if (this.y > BOMB.burstY && CollisionDetector.firstTouching(this, enemies) === undefined) return;

    this.spend();
    field.emit({ type: 'bombExploded', position: this.position, radius: BOMB.blastRadiusPx });
    const blast: Body = { ...this.position, shape: { kind: 'circle', radius: BOMB.blastRadiusPx } };
    for (const target of CollisionDetector.allTouching(blast, [...enemies, ...field.liveEnemyShots])) {
      target.takeHit(field, BOMB.damage);
    }
  }
}
