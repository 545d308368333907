import { clamp, dot, subtract, ZERO, type Vector } from '../../core/geometry';
import type { Surroundings } from '../Surroundings';
import type { TaxiInput } from '../TaxiInput';
import { TAXI } from '../tuning';
import { Car } from './Car';
import type { Inputable } from './roles';

export class Taxi extends Car implements Inputable {
  /** What it did in the last frame. Steering against the kerb moves nothing, so it counts as a stop. */
  private motion: 'stopped' | 'sliding' | 'driving' = 'stopped';
  /** Where its driver sent it in the last frame. */
  private steered: Vector = ZERO;

  get kind(): 'taxi' {
    return 'taxi';
  }

  get damage(): number {
    return TAXI.damage;
  }

  get isStopped(): boolean {
    return this.motion === 'stopped';
  }

  get isDriving(): boolean {
    return this.motion === 'driving';
  }

  /** Driven at the other, rather than struck by it. */
  isRamming(other: Vector): boolean {
    return dot(this.steered, subtract(other, this)) > 0;
  }

  obey(input: TaxiInput, street: Surroundings): void {
    const { x, y, isDriving: wasDriving } = this;
    const isKnocked = this.recover();
    const isUnderControl = !isKnocked && street.driver.state === 'driving';
    const drives = isUnderControl && input.y < 0;
    if (isUnderControl) this.x += Math.sign(input.x) * TAXI.sidewaysPxPerFrame;
    if (drives) this.y -= TAXI.forwardPxPerFrame;
    this.x = clamp(this.x, TAXI.minX, TAXI.maxX);

    this.steered = isUnderControl ? { x: this.x - x, y: this.y - y } : ZERO;
    if (drives) this.motion = 'driving';
    else this.motion = isKnocked || this.x !== x ? 'sliding' : 'stopped';
    if (street.player === this) street.camera.scrollBy(this.y - y);
    if (wasDriving && isUnderControl && !drives) street.emit({ type: 'braked', position: this.position });
  }
}
