import { Flight, type PathId } from '../paths/Flight';
import type { Side } from '../space';
import { Fighter } from './Fighter';

/** Runs once across the field with a lifeboat in its grip, and never attacks. */
export class Jailer extends Fighter {
  readonly kind = 'jailer';

  constructor(side: Side, pxPerTick: number) {
    super(null);
    const flight = new Flight({ path: 'getaway', side, pxPerTick, drift: 0 });
    this.jumpTo(flight.start);
    this.enter({ name: 'fleeing', flight });
    this.carry('lifeboat');
  }

  protected divePaths(): readonly PathId[] {
    return ['getaway'];
  }
}
