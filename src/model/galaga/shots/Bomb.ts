import { CollisionDetector, type Body } from '../../core/CollisionDetector';
import type { HitShape } from '../../core/Sprite';
import type { Ship } from '../ship/Ship';
import { UP } from '../space';
import type { Surroundings } from '../Surroundings';
import { BOMB } from '../tuning';
import { Projectile } from './Projectile';
import type { Target } from './Target';

const SHAPE: HitShape = { kind: 'circle', radius: BOMB.hitRadiusPx };

/** Flies up and goes off at the first enemy. It spares a captured ship. */
export class Bomb extends Projectile {
  constructor(readonly owner: Ship) {
    super(owner, UP, BOMB.pxPerTick);
  }

  get shape(): HitShape {
    return SHAPE;
  }

  update(field: Surroundings): void {
    this.fly();
    if (this.y > BOMB.burstY && enemiesTouching(field, this).length === 0) return;

    this.spend();
    field.emit({ type: 'bombExploded', position: this.position, radius: BOMB.blastRadiusPx });
    const blast: Body = { ...this.position, shape: { kind: 'circle', radius: BOMB.blastRadiusPx } };
    for (const shot of CollisionDetector.allTouching(blast, field.liveEnemyShots)) shot.takeHit(field);
    for (const enemy of enemiesTouching(field, blast)) enemy.takeHit(field, BOMB.damage, this.owner);
  }
}

function enemiesTouching(field: Surroundings, body: Body): Target[] {
  return field.craftTouching(body).filter((craft) => craft !== field.captive);
}
