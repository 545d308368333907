import type { Direction } from '../map/Direction';
import type { Animate } from './Animate';
import { Stride } from './Stride';
import type { Surroundings } from '../Surroundings';

/** Someone who walks the grid, a cell at a time. */
export abstract class Character implements Animate {
  stride: Stride;
  facing: Direction = 'down';

  constructor(cell: number) {
    this.stride = new Stride(cell);
  }

  get cell(): number {
    return this.stride.cell;
  }

  /** Which `OCCUPANT` it is. */
  protected abstract get occupant(): number;
  /** The occupants that keep it out of a cell. */
  protected abstract get blockedBy(): number;

  update(surroundings: Surroundings): void {
    this.stride.beginTick();
    this.react(surroundings);
    if (!this.stride.isUnderWay) this.chooseStep(surroundings);
    this.stride.advance();
  }

  /** On every tick, even between cells. */
  protected abstract react(surroundings: Surroundings): void;
  /** On every tick that finds it squarely in a cell. */
  protected abstract chooseStep(surroundings: Surroundings): void;

  /** The cell that a step would lead to, or null if the way is blocked. */
  protected openingToward(
    direction: Direction,
    { level, occupancy }: Surroundings,
    from = this.cell,
  ): number | null {
    const next = level.map.neighbour(from, direction);
    return next === null || occupancy.has(next, this.blockedBy) ? null : next;
  }

  /** Straight on if that is one of the ways, or else the first that is open. False if none is. */
  protected stepAlong(ways: readonly Direction[], ticks: number, surroundings: Surroundings): boolean {
    if (ways.includes(this.facing) && this.step(this.facing, ticks, surroundings)) return true;
    return ways.some((way) => this.step(way, ticks, surroundings));
  }

  /** False if the way is blocked. */
  protected step(direction: Direction, ticks: number, surroundings: Surroundings): boolean {
    const next = this.openingToward(direction, surroundings);
    if (next === null) return false;
    this.facing = direction;
    this.stride.begin(next, ticks);
    surroundings.occupancy.add(next, this.occupant);
    return true;
  }
}
