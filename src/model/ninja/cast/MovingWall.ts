import { OPPOSITE, type Direction } from '../map/Direction';
import { MOVING_WALL } from '../tuning';
import type { Animate } from './Animate';
import { OCCUPANT } from './Occupancy';
import { Stride } from './Stride';
import type { Surroundings } from '../Surroundings';

/** Slides along its row or column, and turns back at whatever is in the way. It crushes nobody. */
export class MovingWall implements Animate {
  readonly stride: Stride;
  private restTicks = 0;

  constructor(
    cell: number,
    public heading: Direction,
  ) {
    this.stride = new Stride(cell);
  }

  get cell(): number {
    return this.stride.cell;
  }

  update(surroundings: Surroundings): void {
    if (this.restTicks > 0) this.restTicks--;
    else if (!this.stride.isUnderWay) this.slide(surroundings);
    this.stride.advance();
  }

  private slide({ level, occupancy, party }: Surroundings): void {
    const next = level.map.neighbour(this.cell, this.heading);
    const blockedBy = party.holdsUpWalls ? OCCUPANT.anyone : OCCUPANT.anyone & ~OCCUPANT.player;
    if (next === null || occupancy.has(next, blockedBy)) {
      this.heading = OPPOSITE[this.heading];
      this.restTicks = MOVING_WALL.turnTicks;
    } else {
      this.stride.begin(next, MOVING_WALL.ticksPerCell);
      occupancy.add(next, OCCUPANT.wall);
    }
  }
}
