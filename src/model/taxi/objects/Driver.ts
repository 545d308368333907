import { distance, type Vector } from '../../core/geometry';
import type { Surroundings } from '../Surroundings';
import type { TaxiInput } from '../TaxiInput';
import { PERSON } from '../tuning';
import { Person } from './Person';
import type { Inputable } from './roles';

export class Driver extends Person implements Inputable {
  /** `waiting` is at the wheel of a new taxi, until the passenger has caught up. */
  state: 'driving' | 'walking' | 'waiting';
  /** With two directions held, the steps take turns. */
  private lastAxis: 'x' | 'y' = 'y';

  constructor(position: Vector, taxi: Vector) {
    super(position);
    this.state = distance(position, taxi) <= PERSON.boardingPx ? 'driving' : 'walking';
  }

  get kind(): 'driver' {
    return 'driver';
  }

  override get isVisible(): boolean {
    return this.state === 'walking';
  }

  override throwOut(position: Vector): void {
    super.throwOut(position);
    this.state = 'walking';
  }

  obey(input: TaxiInput, street: Surroundings): void {
    const { taxi, camera, passengers } = street;
    const isKnocked = this.recover();
    if (this.state === 'walking') {
      if (!isKnocked) this.walk(input);
      this.keepToStreet();
      camera.followWalker(this, taxi);
      if (distance(this, taxi) > PERSON.boardingPx) return;
      street.emit({ type: 'driverBoarded', position: taxi.position });
    }
    this.moveTo(taxi);
    this.state = passengers.some(({ state }) => state === 'following') ? 'waiting' : 'driving';
  }

  private walk(input: TaxiInput): void {
    const other = this.lastAxis === 'x' ? 'y' : 'x';
    if (input[other] !== 0) this.lastAxis = other;
    this[this.lastAxis] += Math.sign(input[this.lastAxis]) * PERSON.pxPerFrame;
  }
}
