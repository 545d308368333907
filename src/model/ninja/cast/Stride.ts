/** A glide from one cell to the next. Its owner counts as being in whichever of the two is nearer. */
export class Stride {
  origin: number;
  destination: number;
  previousCell: number;
  durationTicks = 1;
  /** It runs one past the duration, which tells standing still from having just arrived. */
  elapsedTicks = 2;

  constructor(cell: number) {
    this.origin = this.destination = this.previousCell = cell;
  }

  get cell(): number {
    return this.elapsedTicks * 2 > this.durationTicks ? this.destination : this.origin;
  }

  get isUnderWay(): boolean {
    return this.elapsedTicks < this.durationTicks;
  }

  get isStanding(): boolean {
    return this.elapsedTicks > this.durationTicks;
  }

  /** Call once a tick, before anything else. */
  beginTick(): void {
    this.previousCell = this.cell;
  }

  begin(destination: number, ticks: number): void {
    this.origin = this.destination;
    this.destination = destination;
    this.durationTicks = ticks;
    this.elapsedTicks = 0;
  }

  advance(): void {
    if (!this.isStanding) this.elapsedTicks++;
  }

  reverse(): void {
    [this.origin, this.destination] = [this.destination, this.origin];
    this.elapsedTicks = this.durationTicks - this.elapsedTicks;
  }

  /** Goes on from the same place at another pace. */
  retime(ticks: number): void {
    this.elapsedTicks = Math.min(ticks - 1, Math.round((this.elapsedTicks * ticks) / this.durationTicks));
    this.durationTicks = ticks;
  }

  /** In one cell, or through each other within a tick. */
  meets(other: Stride): boolean {
    return this.cell === other.cell || (this.cell === other.previousCell && this.previousCell === other.cell);
  }
}
