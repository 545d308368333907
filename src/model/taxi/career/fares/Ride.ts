import { TICKS_PER_SECOND } from '../../../core/time';
import type { PassengerKind, Sensation } from '../kinds';
import { RIDE } from '../tuning';
import { bayAt, type Bay } from './Bay';
import type { Fare } from './Fare';
import { PASSENGERS, type Temperament } from './passengers';

export interface Receipt {
  readonly fareCents: number;
  /** Below 0 when the driving has cost more than it earned. */
  readonly tipCents: number;
  readonly earlyCents: number;
  readonly neatCents: number;
  readonly totalCents: number;
}

/** One passenger's journey: its clock, and the tip so far. */
export class Ride {
  readonly passenger: PassengerKind;
  readonly allowedTicks: number;
  to: Bay;
  fareCents: number;
  tipCents = 0;
  ticksLeft: number;
  hasMissedStop = false;

  constructor({ passenger, from, to, cents }: Fare, patienceShare: number) {
    this.passenger = passenger;
    this.to = to;
    this.fareCents = cents;
    const drivingTicks = (from.y - to.y) / RIDE.expectedSpeed;
    this.allowedTicks = this.ticksLeft = Math.round(
      (drivingTicks + RIDE.graceTicks) * this.temperament.patienceShare * patienceShare,
    );
  }

  get temperament(): Temperament {
    return PASSENGERS[this.passenger];
  }

  advance(): void {
    this.ticksLeft--;
  }

  /** Gives the change in the tip. `share` multiplies what pleases, never what upsets. */
  feel(sensation: Sensation, share: number): number {
    const usual = this.temperament.tips[sensation] ?? 0;
    const cents = usual > 0 ? Math.round(usual * share) : usual;
    this.tipCents += cents;
    return cents;
  }

  goOnToNextStand(): void {
    this.hasMissedStop = true;
    this.to = bayAt(this.to.block + 1, this.to.side);
    this.fareCents = Math.round(this.fareCents * RIDE.overshotShare);
    this.ticksLeft += RIDE.overshotTicks;
  }

  /** A ride never pays below 0. */
  receiptWith(neatCents: number): Receipt {
    const { fareCents, tipCents } = this;
    const earlyCents = Math.floor(this.ticksLeft / TICKS_PER_SECOND) * this.temperament.centsPerSecond;
    const totalCents = Math.max(0, fareCents + tipCents + earlyCents + neatCents);
    return { fareCents, tipCents, earlyCents, neatCents, totalCents };
  }
}
