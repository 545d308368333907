import type { Entity } from '../../../core/Entity';
import { add, directionTo, scale, unit, type Vector } from '../../../core/geometry';
import { Sprite, type HitShape } from '../../../core/Sprite';
import { distanceToEnter } from '../../distanceToEnter';
import type { BulletKind } from '../../kinds';
import { BULLET_RADIUS_PX, BULLETS } from '../../tuning';
import type { Source } from '../kinds';
import type { Surroundings } from '../Surroundings';
import type { Survivor } from '../Survivor';
import { BARREL, ROUND } from '../tuning';
import type { Undead } from '../undead/Undead';

const SHAPE: HitShape = { kind: 'circle', radius: BULLET_RADIUS_PX };
const SEEK_EVERY_TICKS = 4;
const BARREL_REACH_PX = BARREL.radiusPx + BULLET_RADIUS_PX;

export interface Shot {
  readonly kind: BulletKind;
  readonly owner: Survivor;
  readonly source: Source;
  readonly from: Vector;
  readonly heading: Vector;
  readonly damage: number;
  readonly pushPx: number;
  readonly pierces: number;
  /**
   * How many seconds of fire it stands for, so that a perk's odds are the same with a fast gun as with a slow one.
   * At 0 it carries no perks.
   */
  readonly potency: number;
}

/** A bullet of Escape. Walls stop it, and its owner's perks bend it. It tests the whole line that it flies along. */
export class Round extends Sprite implements Entity {
  readonly kind: BulletKind;
  readonly owner: Survivor;
  readonly potency: number;
  heading: Vector;
  flownPx = 0;
  isGone = false;
  private source: Source;
  private damage: number;
  private piercesLeft: number;
  private bouncesLeft: number;
  private readonly stepPx: number;
  private readonly pushPx: number;
  private readonly struckIds: number[] = [];

  constructor({ kind, owner, source, from, heading, damage, pushPx, pierces, potency }: Shot) {
    super(from);
    this.kind = kind;
    this.owner = owner;
    this.source = source;
    this.heading = heading;
    this.damage = damage;
    this.stepPx = BULLETS[kind].pxPerTick;
    this.pushPx = pushPx;
    this.potency = potency;
    this.piercesLeft = pierces + (potency > 0 ? owner.traits.pierces : 0);
    this.bouncesLeft = potency > 0 ? owner.traits.bounces : 0;
  }

  get shape(): HitShape {
    return SHAPE;
  }

  /** Walls and shields are nothing to it. */
  get isRail(): boolean {
    return this.kind === 'sniper' && this.owner.traits.rails > 0;
  }

  update(arena: Surroundings): void {
    const { x, y, stepPx } = this;
    this.previousX = x;
    this.previousY = y;
    if (this.potency > 0 && this.owner.traits.seeking > 0 && arena.ticks % SEEK_EVERY_TICKS === 0)
      this.seek(arena);
    const next = { x: x + this.heading.x * stepPx, y: y + this.heading.y * stepPx };

    const near = arena.crowd.within(
      { x: (x + next.x) / 2, y: (y + next.y) / 2 },
      stepPx / 2 + BULLET_RADIUS_PX,
    );
    if (near.length > 0) for (const zombie of this.inLine(near)) if (!this.isGone) this.strike(zombie, arena);
    if (this.isGone) return;
    for (const barrel of arena.barrels)
      if (Math.abs(barrel.x - next.x) < BARREL_REACH_PX && Math.abs(barrel.y - next.y) < BARREL_REACH_PX)
        barrel.light(this.owner, arena);

    if (arena.plan.isSolidAt(next.x, next.y) && !this.isRail) this.meetWall(next, arena);
    else ({ x: this.x, y: this.y } = next);
    this.flownPx += stepPx;
    if (this.flownPx > ROUND.rangePx) this.isGone = true;
  }

  /** Those that this tick's flight meets, nearest first. */
  private inLine(zombies: readonly Undead[]): Undead[] {
    return zombies
      .filter((zombie) => !this.struckIds.includes(zombie.id) && this.entryInto(zombie) <= this.stepPx)
      .sort((a, b) => this.entryInto(a) - this.entryInto(b));
  }

  private entryInto(zombie: Undead): number {
    return distanceToEnter(this, this.heading, zombie, zombie.radiusPx + BULLET_RADIUS_PX);
  }

  private strike(zombie: Undead, arena: Surroundings): void {
    const { owner, source, heading, damage, pushPx } = this;
    if (zombie.isGone) return;
    this.isGone = !this.isRail && zombie.blocks(heading, damage, arena);
    if (this.isGone) return;

    this.struckIds.push(zombie.id);
    if (this.potency > 0) owner.trigger('onHit', { zombie, heading, damage, potency: this.potency }, arena);
    zombie.takeHit({ owner, source, damage, heading, pushPx }, arena);
    if (this.isRail) this.damage *= ROUND.railGain;
    this.isGone = this.piercesLeft-- === 0;
  }

  private meetWall(inside: Vector, arena: Surroundings): void {
    arena.emit({ type: 'sparked', position: this.position });
    this.isGone = this.bouncesLeft-- === 0;
    if (this.isGone) return;
    const meetsSide = arena.plan.isSolidAt(inside.x, this.y);
    const meetsEnd = arena.plan.isSolidAt(this.x, inside.y);
    // Only a corner met head-on is neither, and that sends it straight back.
    const { x, y } = this.heading;
    this.heading = { x: meetsSide || !meetsEnd ? -x : x, y: meetsEnd || !meetsSide ? -y : y };
    this.source = 'ricochet';
    this.flownPx = 0;
    this.struckIds.length = 0;
  }

  private seek({ crowd }: Surroundings): void {
    const ahead = add(this, scale(this.heading, ROUND.seekPx * 0.7));
    const quarry = crowd.nearest(ahead, ROUND.seekPx, ({ id }) => !this.struckIds.includes(id));
    if (quarry === undefined) return;
    this.heading = unit(
      add(this.heading, scale(directionTo(this, quarry), ROUND.seekShare * SEEK_EVERY_TICKS)),
    );
  }
}
