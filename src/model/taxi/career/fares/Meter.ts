import type { Cab } from '../Cab';
import type { Announcer } from '../CareerEvent';
import type { Sensation } from '../kinds';
import type { Stats } from '../Stats';
import type { Road } from '../road/Road';
import { BAY, RIDE, SHAVE } from '../tuning';
import { isBeyondReverse, isInBay, isNeatlyIn } from './Bay';
import type { Fare } from './Fare';
import { Ride } from './Ride';

/** Begins rides and ends them, and keeps a night's takings and the combo. */
export class Meter {
  cents = 0;
  combo = 0;
  ride: Ride | null = null;
  hasDeliveredOwner = false;
  private hardBrakingTicks = 0;

  constructor(
    private readonly cab: Cab,
    private readonly patienceShare: number,
    private readonly stats: Stats,
    private readonly events: Announcer,
  ) {}

  /** Of a tip for a close shave. */
  get multiplier(): number {
    return Math.min(SHAVE.topMultiplier, 1 + Math.floor(this.combo / SHAVE.comboPerStep));
  }

  update(road: Road): void {
    if (this.ride === null) this.pickUp(road);
    else this.carry(this.ride, road);
  }

  begin(fare: Fare): void {
    this.ride = new Ride(fare, this.patienceShare * this.cab.spec.patienceShare);
  }

  /** Takings never fall below 0. */
  add(cents: number): void {
    this.cents = Math.max(0, this.cents + cents);
  }

  /** A daring shave is `worth` more than one. */
  countShave(worth: number): void {
    this.combo += worth;
    this.stats.countShave(this.combo);
    this.feel('shave', worth * this.multiplier);
  }

  /** Gives how much of the combo was lost. */
  countCrash(): number {
    const lost = Math.ceil(this.combo * (1 - this.cab.spec.comboKept));
    this.combo -= lost;
    this.stats.countCrash();
    this.feel('crash');
    return lost;
  }

  feel(sensation: Sensation, times = 1): void {
    const { ride, cab } = this;
    const cents = ride?.feel(sensation, times * cab.spec.tipShare) ?? 0;
    if (ride === null || cents === 0) return;
    this.events.emit({ type: 'felt', position: cab.position, passenger: ride.passenger, sensation, cents });
  }

  /** Whoever is aboard leaves without paying. */
  loseRide(): void {
    if (this.ride === null) return;
    this.events.emit({ type: 'walkedOut', position: this.cab.position, passenger: this.ride.passenger });
    this.stats.countWalkOut();
    this.ride = null;
  }

  private get isStanding(): boolean {
    return this.cab.state === 'driving' && Math.abs(this.cab.speed) < BAY.stopSpeed;
  }

  private pickUp(road: Road): void {
    const { cab } = this;
    const fare = this.isStanding ? road.fares.find(({ from }) => isInBay(cab, from)) : undefined;
    if (fare === undefined) return;
    this.begin(fare);
    road.clearStand(fare.from.block);
    cab.openDoor();
    this.events.emit({ type: 'boarded', position: fare.from, passenger: fare.passenger });
  }

  private carry(ride: Ride, road: Road): void {
    const { cab } = this;
    if (this.isStanding && isInBay(cab, ride.to)) return this.dropOff(ride, road);

    ride.advance();
    if (ride.ticksLeft <= 0) return this.loseRide();
    if (ride.ticksLeft % RIDE.feltEveryTicks === 0) this.feelDriving();
    this.feelBraking();
    if (!isBeyondReverse(ride.to, cab.furthestY)) return;
    // Or a fast cab could gain time at every stand, and collect tips for ever.
    if (ride.hasMissedStop) return this.loseRide();
    ride.goOnToNextStand();
    this.events.emit({ type: 'overshot', position: cab.position, passenger: ride.passenger });
  }

  private feelDriving(): void {
    const { cab } = this;
    if (cab.isBoosting) this.feel('boost');
    if (cab.kerbGapPx <= RIDE.kerbsidePx && cab.speed >= SHAVE.leastSpeed) this.feel('kerbside');
  }

  private feelBraking(): void {
    const { isBraking, speed } = this.cab;
    this.hardBrakingTicks = isBraking && speed > RIDE.hardBrakingSpeed ? this.hardBrakingTicks + 1 : 0;
    if (this.hardBrakingTicks === RIDE.hardBrakingTicks) this.feel('hardBraking');
  }

  private dropOff(ride: Ride, road: Road): void {
    const { cab } = this;
    const { passenger, to } = ride;
    const isNeat = isNeatlyIn(cab, to, cab.spec.neatShare);
    const receipt = ride.receiptWith(isNeat ? RIDE.neatCents * cab.spec.neatShare : 0);
    this.add(receipt.totalCents);
    this.ride = null;
    this.hasDeliveredOwner ||= passenger === 'owner';
    // Or the next fare would be whoever happened to stand here, with no say in it.
    road.clearStand(to.block);
    if (isNeat) cab.refuel(RIDE.neatBoostTicks);
    cab.openDoor();
    this.stats.countFare(passenger, receipt);
    this.events.emit({ type: 'delivered', position: to, passenger, receipt });
  }
}
