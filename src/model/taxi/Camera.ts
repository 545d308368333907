import { clamp, type Vector } from '../core/geometry';
import { CAMERA, FIELD, PERSON, TAXI } from './tuning';

/** Which stretch of the road is on screen. It is part of the rules: traffic appears at its edges. */
export class Camera {
  /** The road's y at the top of the screen. */
  top: number;
  previousTop: number;
  /** Where on screen the taxi belongs. */
  private readonly placeY: number;

  constructor(taxi: Vector) {
    const fits = taxi.y >= CAMERA.placeY.min && taxi.y <= CAMERA.placeY.max;
    this.placeY = fits ? taxi.y : TAXI.start.y;
    this.top = this.previousTop = taxi.y - this.placeY;
  }

  get bottom(): number {
    return this.top + FIELD.height;
  }

  beginTick(): void {
    this.previousTop = this.top;
  }

  scrollBy(px: number): void {
    this.top += px;
  }

  /** Keeps the taxi in view for as long as it can, so that walking away from it takes seconds. */
  followWalker(driver: Vector, taxi: Vector): void {
    const wanted = Math.min(Math.max(driver.y, taxi.y) - this.placeY, driver.y - CAMERA.walkerTopY);
    this.top += clamp(wanted - this.top, -PERSON.pxPerFrame, PERSON.pxPerFrame);
  }

  isFarBehind({ y }: Vector): boolean {
    return y > this.bottom + CAMERA.farOffScreenPx;
  }

  isFarFrom(thing: Vector): boolean {
    return this.isFarBehind(thing) || thing.y < this.top - CAMERA.farOffScreenPx;
  }
}
