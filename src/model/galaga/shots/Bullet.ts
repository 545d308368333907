import { CollisionDetector } from '../../core/CollisionDetector';
import type { Vector } from '../../core/geometry';
import type { HitShape } from '../../core/Sprite';
import type { WeaponKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import type { Surroundings } from '../Surroundings';
import { GUN } from '../tuning';
import { Projectile } from './Projectile';
import type { Target } from './Target';

const SHAPE: HitShape = { kind: 'box', ...GUN.shotSize };

/** A player's shot. It passes through their partner's captured ship, which is not theirs to lose. */
export class Bullet extends Projectile {
  /** A piercing shot takes several ticks to pass through a target, and must hit it only once. */
  private readonly struck: Target[] = [];

  constructor(
    readonly owner: Ship,
    readonly kind: WeaponKind,
    position: Vector,
    heading: Vector,
  ) {
    super(position, heading, GUN.shotPxPerTick);
  }

  get shape(): HitShape {
    return SHAPE;
  }

  update(field: Surroundings): void {
    this.fly();
    const shootable = field.liveEnemyShots.filter((shot) => shot.canBeShot);
    const touched = [...CollisionDetector.allTouching(this, shootable), ...field.craftTouching(this)];
    const target = touched.find((other) => !this.struck.includes(other) && !this.spares(field, other));
    if (target === undefined) return;

    if (this.struck.length === 0) field.stats.countHit();
    this.struck.push(target);
    if (this.kind !== 'pierce' || target.stopsShots) this.spend();
    target.takeHit(field, 1, this.owner);
  }

  private spares({ captive }: Surroundings, target: Target): boolean {
    return target === captive && captive.owner !== this.owner;
  }
}
