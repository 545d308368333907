import { CollisionDetector, type Body } from '../../core/CollisionDetector';
import type { Vector } from '../../core/geometry';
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
  constructor(
    readonly owner: Ship,
    heading: Vector = UP,
  ) {
    super(owner, heading, BOMB.pxPerTick);
  }

  get shape(): HitShape {
    return SHAPE;
  }

  update(field: Surroundings): void {
    this.fly();
    if (this.y > BOMB.burstY && enemiesTouching(field, this).length === 0) return;

    this.spend();
    const { blastRadiusPx: radius, bombDamage } = this.owner.traits;
    field.emit({ type: 'bombExploded', position: this.position, radius });
    const blast: Body = { ...this.position, shape: { kind: 'circle', radius } };
    for (const shot of CollisionDetector.allTouching(blast, field.liveEnemyShots)) shot.takeHit(field);
    for (const enemy of enemiesTouching(field, blast)) enemy.takeHit(field, bombDamage, this.owner);
  }
}

function enemiesTouching(field: Surroundings, body: Body): Target[] {
  return field.craftTouching(body).filter((craft) => craft !== field.captive);
}
