import type { Entity } from '../../../core/Entity';
import { Body } from '../Body';
import type { ObstacleKind } from '../kinds';
import { ROAD, TRAFFIC } from '../tuning';
import type { Claim } from './lanes';
import type { Surroundings } from './Surroundings';

/** Something that the cab can hit, or shave. Once knocked aside it spins to a halt, and is in nobody's way. */
export abstract class Obstacle extends Body implements Entity {
  isGone = false;
  /** How long ago it was knocked aside; null while it is solid. */
  spunTicks: number | null = null;
  /** The least daylight that the cab has left in passing it; null until the two are abreast. */
  nearestPx: number | null = null;
  /** It has been passed or touched, so there is no shave left in it. */
  isSpent = false;

  abstract get kind(): ObstacleKind;

  get isSolid(): boolean {
    return this.spunTicks === null;
  }

  /** Nothing knocks it aside. */
  get isHeavy(): boolean {
    return false;
  }

  /** Touching it is only ever a nudge. */
  get isHarmless(): boolean {
    return false;
  }

  /** The lanes that it holds or has claimed, a bit for each from the left. */
  get lanes(): number {
    return 0;
  }

  /** The road that other traffic must leave to it. */
  get claim(): Claim {
    return this;
  }

  update(street: Surroundings): void {
    this.beginTick();
    if (this.spunTicks === null) {
      this.steer(street);
    } else {
      this.spunTicks++;
      this.speed *= TRAFFIC.spinKept;
      this.drift *= TRAFFIC.spinKept;
    }
    this.x += this.drift;
    this.y -= this.speed;
    this.isGone ||= this.isOutOfPlay(street.cab);
  }

  notePassing(gapPx: number): void {
    this.nearestPx = Math.min(this.nearestPx ?? gapPx, gapPx);
  }

  spend(): void {
    this.isSpent = true;
  }

  knockAside(by: Readonly<Body>): void {
    this.spunTicks = 0;
    this.speed = Math.max(this.speed, by.speed * 0.9);
    this.drift = (Math.sign(this.x - by.x) || 1) * 2.5;
  }

  /** Sets its speed and drift for this tick. */
  protected steer(_street: Surroundings): void {}

  /** Judged from the furthest that the cab has been, so that nothing vanishes that reversing could show. */
  protected isOutOfPlay(cab: Surroundings['cab']): boolean {
    return this.y - this.length / 2 > cab.furthestY + 2 * ROAD.behindPx;
  }
}
