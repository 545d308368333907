import { clamp, type Vector } from '../../core/geometry';
import type { Random } from '../../core/Random';
import { FrameTimer } from '../FrameTimer';
import type { Surroundings } from '../Surroundings';
import { LANE_CHANGE, TRAFFIC } from '../tuning';
import { Car } from './Car';

/** A car that drives itself up its lane. */
export abstract class TrafficCar extends Car {
  /** Where it joined the road. */
  readonly homeX: number;
  pxPerFrame: number;
  /** The lane that it is signalling for or moving to, if any. */
  laneChange: { readonly toX: number; readonly signal: FrameTimer } | null = null;

  constructor(position: Vector, random: Random) {
    super(position);
    this.homeX = position.x;
    this.pxPerFrame = drawSpeed(random);
  }

  abstract get look(): 'saloon' | 'van' | 'enemy';

  get damage(): number {
    return TRAFFIC.damage;
  }

  signalFor(toX: number): void {
    this.laneChange = { toX, signal: new FrameTimer(LANE_CHANGE.signalFrames) };
  }

  override update(street: Surroundings): void {
    if (this.recover()) {
      this.laneChange = null;
      this.x = clamp(this.x, TRAFFIC.minX, TRAFFIC.maxX);
      if (!this.isParting) this.pxPerFrame = drawSpeed(street.random);
    } else if (this.health > 0) {
      this.y -= this.pxPerFrame;
      this.changeLane();
    }
  }

  private changeLane(): void {
    if (this.laneChange === null) return;
    const { toX, signal } = this.laneChange;
    signal.advance();
    if (!signal.isRunning) this.x += clamp(toX - this.x, -LANE_CHANGE.pxPerFrame, LANE_CHANGE.pxPerFrame);
    if (this.x === toX) this.laneChange = null;
  }
}

function drawSpeed(random: Random): number {
  return random.integer(TRAFFIC.minPxPerFrame, TRAFFIC.maxPxPerFrame);
}
