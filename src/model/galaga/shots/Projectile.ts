import type { Entity } from '../../core/Entity';
import { rotate, scale, type Vector } from '../../core/geometry';
import { Sprite } from '../../core/Sprite';
import { isOffScreen } from '../space';

/** Anything that flies on by itself until it is spent or leaves the screen. */
export abstract class Projectile extends Sprite implements Entity {
  ageTicks = 0;
  private isSpent = false;

  constructor(
    position: Vector,
    /** A unit vector. */
    public heading: Vector,
    readonly pxPerTick: number,
  ) {
    super(position);
  }

  get isGone(): boolean {
    return this.isSpent || isOffScreen(this);
  }

  fly(): void {
    this.beginTick();
    this.ageTicks++;
    this.moveBy(scale(this.heading, this.pxPerTick));
  }

  /** Positive degrees turn it clockwise. */
  veer(degrees: number): void {
    this.heading = rotate(this.heading, degrees);
  }

  spend(): void {
    this.isSpent = true;
  }
}
