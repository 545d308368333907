import { clamp, type Vector } from '../../core/geometry';
import type { Random } from '../../core/Random';
import type { Surroundings } from '../Surroundings';
import { TRAFFIC } from '../tuning';
import { Car } from './Car';

/** A car that drives itself up its lane. */
export abstract class TrafficCar extends Car {
  pxPerFrame: number;

  constructor(position: Vector, random: Random) {
    super(position);
    this.pxPerFrame = drawSpeed(random);
  }

  abstract get look(): 'saloon' | 'van' | 'enemy';

  get damage(): number {
    return TRAFFIC.damage;
  }

  override update(street: Surroundings): void {
    if (this.recover()) {
      this.x = clamp(this.x, TRAFFIC.minX, TRAFFIC.maxX);
      if (!this.isParting) this.pxPerFrame = drawSpeed(street.random);
    } else if (this.health > 0) {
      this.y -= this.pxPerFrame;
    }
  }
}

function drawSpeed(random: Random): number {
  return random.integer(TRAFFIC.minPxPerFrame, TRAFFIC.maxPxPerFrame);
}
