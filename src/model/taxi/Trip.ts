import { distance, type Vector } from '../core/geometry';
import type { Priority } from './kinds';
import { fareCents } from './money';
import type { Passenger } from './objects/Passenger';
import { TripEndFlag } from './objects/TripEndFlag';
import { TRIP } from './tuning';

const RAISED: Readonly<Record<Priority, Priority>> = { 1: 1, 2: 1, 3: 2 };

/** One passenger's ride, from boarding to paying. */
export class Trip {
  readonly flag: TripEndFlag;
  hasCoin = false;
  hasChangedTaxi = false;
  penaltyCents = 0;
  /** Set at the drop-off, so that later weather cannot change what was paid. */
  private finalPriority: Priority | null = null;

  constructor(readonly passenger: Passenger) {
    const { endX, y, yDistance } = passenger.booking;
    this.flag = new TripEndFlag({ x: endX, y: y - yDistance });
  }

  get isOver(): boolean {
    return this.finalPriority !== null;
  }

  get priority(): Priority {
    const { priority } = this.passenger;
    return this.finalPriority ?? (this.hasCoin ? RAISED[priority] : priority);
  }

  get fareCents(): number {
    return fareCents(this.passenger.booking.yDistance, this.priority);
  }

  get payCents(): number {
    return Math.max(0, this.fareCents - this.penaltyCents);
  }

  useCoin(): void {
    this.hasCoin = true;
  }

  noteChangeOfTaxi(): void {
    this.hasChangedTaxi = true;
  }

  canEndAt(stop: Vector, needsKerb: boolean): boolean {
    const isAtKerb = Math.abs(stop.x - this.flag.x) <= TRIP.flagRadiusPx;
    return this.isAtFlag(stop) || (stop.y < this.flag.y && (isAtKerb || !needsKerb));
  }

  endAt(stop: Vector): void {
    this.finalPriority = this.priority;
    if (!this.isAtFlag(stop)) this.penaltyCents = TRIP.penaltyCentsPerPx * (this.flag.y - stop.y);
  }

  private isAtFlag(stop: Vector): boolean {
    return distance(stop, this.flag) <= TRIP.flagRadiusPx;
  }
}
