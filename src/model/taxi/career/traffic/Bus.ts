import type { Random } from '../../../core/Random';
import { CROSSING, TRAFFIC } from '../tuning';
import type { Surroundings } from './Surroundings';
import { Vehicle } from './Vehicle';

/** It pulls up every so often, wherever it is. */
export class Bus extends Vehicle {
  /** Below 0 while it stands. */
  private runTicks: number;

  constructor(lane: number, y: number, heading: 1 | -1, random: Random) {
    super('bus', lane, y, heading, random);
    this.runTicks = random.integer(0, TRAFFIC.busRunTicks[1]);
  }

  get isHalted(): boolean {
    return this.runTicks < 0;
  }

  protected override look(street: Surroundings): void {
    super.look(street);
    const isAtCrossing = street.crossings.some(
      ({ y }) => Math.abs(y - this.y) < CROSSING.reachPx + this.length,
    );
    this.runTicks -= TRAFFIC.lookEveryTicks;
    if (isAtCrossing || this.runTicks < -TRAFFIC.busHaltTicks)
      this.runTicks = street.random.integer(...TRAFFIC.busRunTicks);
    if (this.isHalted) this.wantedSpeed = 0;
  }
}
