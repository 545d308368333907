import type { Entity } from '../../core/Entity';
import { add, length, scale, ZERO, type Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';
import { HIT } from '../tuning';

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

  shove(heading: Vector, pushPx: number): void {
    this.push = add(this.push ?? ZERO, scale(heading, pushPx / this.weight));
  }

  protected yieldToPush(): void {
    if (this.push === null) return;
    this.moveBy(scale(this.push, HIT.pushSpentPerTick));
    this.push = length(this.push) < LEAST_PUSH_PX ? null : scale(this.push, 1 - HIT.pushSpentPerTick);
  }
}
