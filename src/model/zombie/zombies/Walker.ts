import type { Entity } from '../../core/Entity';
import { add, length, scale, ZERO, type Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';
import { CROWD, HIT } from '../tuning';

const LEAST_PUSH_PX = 0.05;

interface Build {
  readonly health: number;
  readonly pxPerTick: number;
  readonly radiusPx: number;
  readonly weight: number;
}

/** What a zombie is in every mode: a body in a crowd, which is wounded and driven back. */
export abstract class Walker extends Sprite implements Entity {
  readonly fullHealth: number;
  readonly radiusPx: number;
  readonly weight: number;
  readonly pxPerTick: number;
  health: number;
  flashTicks = 0;
  /** Another zombie stands in its way on this tick. */
  isBlocked = false;
  /** How far it has yet to be driven back. */
  private push: Vector | null = null;

  constructor(
    readonly id: number,
    position: Vector,
    { health, pxPerTick, radiusPx, weight }: Build,
  ) {
    super(position);
    this.radiusPx = radiusPx;
    this.weight = weight;
    this.pxPerTick = pxPerTick;
    this.health = this.fullHealth = health;
  }

  get shape(): HitShape {
    return { kind: 'circle', radius: this.radiusPx };
  }

  get isGone(): boolean {
    return this.health <= 0;
  }

  /** Pushes apart two that overlap. The one in front holds its ground better. */
  static separate(front: Walker, rear: Walker): void {
    const gapX = rear.x - front.x;
    const gapY = rear.y - front.y;
    const apart = Math.sqrt(gapX * gapX + gapY * gapY);
    const overlap = front.radiusPx + rear.radiusPx - apart;
    // Two on the very same spot have no line between them, so any will do.
    const x = apart === 0 ? 0 : gapX / apart;
    const y = apart === 0 ? 1 : gapY / apart;
    const frontHold = front.weight * CROWD.rearYield;
    const rearPx = (overlap * frontHold) / (frontHold + rear.weight);
    rear.x += x * rearPx;
    rear.y += y * rearPx;
    front.x -= x * (overlap - rearPx);
    front.y -= y * (overlap - rearPx);
    if (rear.weight <= front.weight) rear.isBlocked = true;
  }

  shove(heading: Vector, pushPx: number): void {
    this.push = add(this.push ?? ZERO, scale(heading, pushPx / this.weight));
  }

  protected yieldToPush(): void {
    if (this.push === null) return;
    this.moveBy(scale(this.push, HIT.pushSpentPerTick));
    this.push = length(this.push) < LEAST_PUSH_PX ? null : scale(this.push, 1 - HIT.pushSpentPerTick);
  }
}
