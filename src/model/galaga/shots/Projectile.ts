import { scale, type Vector } from '../../core/geometry';
import { Sprite } from '../../core/Sprite';
import { isOffScreen } from '../space';

/** Anything that flies on by itself until it is spent or leaves the screen. */
export abstract class Projectile extends Sprite {
  ageTicks = 0;
  private spent = false;

  constructor(
    position: Vector,
    /** A unit vector. */
    public heading: Vector,
    readonly pxPerTick: number,
  ) {
    super(position);
  }

  get isLive(): boolean {
    return !this.spent && !isOffScreen(this);
  }

  fly(): void {
    this.beginTick();
    this.ageTicks++;
    this.moveBy(scale(this.heading, this.pxPerTick));
  }

  spend(): void {
    this.spent = true;
  }
}
