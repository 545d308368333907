import { CollisionDetector } from '../../core/CollisionDetector';
import { directionTo, distance, type Vector } from '../../core/geometry';
import { leastBy } from '../../core/leastBy';
import type { HitShape } from '../../core/Sprite';
import type { BulletKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import { isOffScreen, turnToward } from '../space';
import type { Surroundings } from '../Surroundings';
import { GEAR, GUN } from '../tuning';
import { Projectile } from './Projectile';
import type { Target } from './Target';
import type { Volley } from './Volley';

/** A player's shot. It passes through their partner's captured ship, which is not theirs to lose. */
export class Bullet extends Projectile {
  private readonly hitShape: HitShape;
  /** A piercing shot takes several ticks to pass through a target, and must hit it only once. */
  private readonly struck: Target[] = [];

  constructor(
    readonly owner: Ship,
    readonly kind: BulletKind,
    position: Vector,
    heading: Vector,
    private volley: Volley | null = null,
  ) {
    super(position, heading, owner.traits.shotPxPerTick);
    const width = kind === 'sliver' ? GUN.shotSize.width : owner.traits.shotWidthPx;
    this.hitShape = {
      kind: 'box',
      ...(kind === 'charged' ? GEAR.chargedShotSize : { ...GUN.shotSize, width }),
    };
  }

  get shape(): HitShape {
    return this.hitShape;
  }

  get damage(): number {
    const { damage, chargeDamage } = this.owner.traits;
    if (this.kind === 'sliver') return 1;
    return this.kind === 'charged' ? damage + chargeDamage : damage;
  }

  update(field: Surroundings): void {
    this.seek(field);
    this.fly();
    if (this.owner.traits.intercepts > 0 && this.kind !== 'sliver') this.intercept(field);
    const shootable = field.enemyShots.filter((shot) => shot.canBeShot && !shot.isGone);
    const touched = [...CollisionDetector.allTouching(this, shootable), ...field.craftTouching(this)];
    const target = touched.find((other) => !this.struck.includes(other) && !this.spares(field, other));
    if (target !== undefined) this.strike(field, target);
    else if (isOffScreen(this) && this.volley?.countMiss() === true) this.owner.player.chain.countMiss();
  }

  private get pierces(): number {
    if (this.kind === 'sliver') return 0;
    return this.kind === 'pierce' || this.kind === 'charged' ? Infinity : this.owner.traits.pierces;
  }

  private strike(field: Surroundings, target: Target): void {
    const { owner, kind } = this;
    if (this.struck.length === 0 && kind !== 'sliver') field.stats.countHit();
    this.struck.push(target);
    this.volley = null;
    if (this.struck.length > this.pierces || target.stopsShots) this.spend();
    const killsBefore = owner.player.kills;
    owner.player.chain.hold();
    target.takeHit(field, this.damage, owner);
    if (kind !== 'sliver' && owner.player.kills > killsBefore) owner.gear.spreadKill(field, owner, target);
  }

  private seek(field: Surroundings): void {
    const { seekDegreesPerTick } = this.owner.traits;
    if (seekDegreesPerTick === 0) return;
    const quarry = leastBy(
      field.quarry.filter(({ x, y }) => y < this.y && Math.abs(x - this.x) < GEAR.seekReachPx),
      (fighter) => distance(fighter, this),
    );
    if (quarry !== undefined)
      this.heading = turnToward(this.heading, directionTo(this, quarry), seekDegreesPerTick);
  }

  /** It flies on afterwards. */
  private intercept(field: Surroundings): void {
    const pellets = field.liveEnemyShots.filter(({ kind }) => kind === 'pellet');
    for (const pellet of CollisionDetector.allTouching(this, pellets)) pellet.takeHit(field);
  }

  private spares(field: Surroundings, target: Target): boolean {
    const { captive } = field;
    if (target !== captive) return false;
    return captive.owner !== this.owner || this.kind === 'sliver' || this.owner.traits.hasTowline > 0;
  }
}
