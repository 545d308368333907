import type { CollisionDetector } from '../../core/CollisionDetector';
import type { Entity } from '../../core/Entity';
import { add, scale, type Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';
import type { BulletKind } from '../kinds';
import { distanceToEnter } from '../distanceToEnter';
import type { Player } from '../Player';
import type { Surroundings } from '../Surroundings';
import { BULLET_RADIUS_PX, BULLETS } from '../tuning';
import type { Hit, Zombie } from '../zombies/Zombie';

const SHAPE: HitShape = { kind: 'circle', radius: BULLET_RADIUS_PX };

interface Shot {
  readonly kind: BulletKind;
  /** Who is paid for its kills. */
  readonly owner: Player;
  /** The middle of whoever fires it. */
  readonly from: Vector;
  readonly heading: Vector;
  readonly muzzlePx: number;
}

type Force = Pick<Hit, 'damage' | 'pushPx'>;

/** It tests the whole line that it flies along, from the shooter on, so no speed or closeness skips a zombie. */
export class Bullet extends Sprite implements Entity {
  readonly kind: BulletKind;
  readonly heading: Vector;
  flownPx = 0;
  isGone = false;
  private readonly owner: Player;
  private readonly force: Force;
  private readonly muzzlePx: number;
  private readonly struckIds: number[] = [];

  constructor({ kind, owner, from, heading, muzzlePx }: Shot, { damage, pushPx }: Force) {
    super(from);
    this.kind = kind;
    this.owner = owner;
    this.heading = heading;
    this.muzzlePx = muzzlePx;
    this.force = { damage, pushPx };
  }

  static fire(arena: Surroundings, shot: Shot, force: Force): void {
    const { kind, owner, from, heading, muzzlePx } = shot;
    arena.addBullet(new Bullet(shot, force));
    arena.emit({ type: 'shotFired', kind, heading, position: add(from, scale(heading, muzzlePx)) }, owner);
  }

  get shape(): HitShape {
    return SHAPE;
  }

  update(arena: Surroundings, crowd: CollisionDetector<Zombie>): void {
    const { pxPerTick, pierces } = BULLETS[this.kind];
    const isInBarrel = this.flownPx === 0;
    const stepPx = isInBarrel ? this.muzzlePx : pxPerTick;
    const mostStruck = arena.mode.bulletsPierce ? pierces : 1;

    for (const zombie of this.zombiesAlong(stepPx, crowd)) {
      zombie.takeHit({ ...this.force, owner: this.owner, source: this.kind, heading: this.heading }, arena);
      this.isGone = this.struckIds.push(zombie.id) === mostStruck;
      if (this.isGone) return;
    }

    this.beginTick();
    this.moveBy(scale(this.heading, stepPx));
    this.flownPx += stepPx;
    // It is first seen at the muzzle, not on its way there.
    if (isInBarrel) this.beginTick();
    this.isGone = !arena.holds(this);
  }

  /** Nearest first. */
  private zombiesAlong(stepPx: number, crowd: CollisionDetector<Zombie>): Zombie[] {
    const x = this.x + (this.heading.x * stepPx) / 2;
    const y = this.y + (this.heading.y * stepPx) / 2;
    const near = crowd.touching({ x, y, shape: { kind: 'circle', radius: stepPx / 2 + BULLET_RADIUS_PX } });
    if (near.length === 0) return near;

    const entry = (zombie: Zombie): number =>
      distanceToEnter(this, this.heading, zombie, zombie.radiusPx + BULLET_RADIUS_PX);
    return near
      .filter((zombie) => !zombie.isGone && entry(zombie) <= stepPx && !this.struckIds.includes(zombie.id))
      .sort((a, b) => entry(a) - entry(b));
  }
}
