import { distance } from '../core/geometry';
import { leastBy } from '../core/leastBy';
import type { Passenger } from './objects/Passenger';
import type { Street } from './Street';
import { Trip } from './Trip';
import { PERSON, TRIP } from './tuning';

/** Begins trips, ends them, and keeps the takings. */
export class Meter {
  cents = 0;
  /** The current trip, or else the last. */
  trip: Trip | null = null;

  get currentTrip(): Trip | null {
    return this.trip?.isOver === false ? this.trip : null;
  }

  update(street: Street, paysAtKerbOnly: boolean): void {
    const trip = this.currentTrip;
    if (trip === null) this.pickUp(street);
    else this.carry(trip, street, paysAtKerbOnly);
  }

  private pickUp(street: Street): void {
    const { taxi } = street;
    const chosen = street.isTaxiStanding ? nearestInReach(street) : undefined;
    for (const passenger of street.passengers) {
      if (passenger.isForHire) passenger.setHailing(passenger === chosen, street);
    }
    if (chosen === undefined || distance(chosen, taxi) > PERSON.boardingPx) return;
    chosen.board();
    this.trip = new Trip(chosen);
    street.emit({ type: 'tripStarted', position: taxi.position });
  }

  private carry(trip: Trip, street: Street, paysAtKerbOnly: boolean): void {
    if (street.powers.coin.isRunning && !trip.hasCoin) {
      trip.useCoin();
      street.emit({ type: 'priorityRaised', position: street.driver.position });
    }
    if (trip.passenger.state === 'following') trip.noteChangeOfTaxi();
    else if (street.isTaxiStanding && trip.canEndAt(street.taxi, paysAtKerbOnly)) this.dropOff(trip, street);
  }

  private dropOff(trip: Trip, street: Street): void {
    const { taxi, stats } = street;
    trip.endAt(taxi);
    trip.passenger.leaveFor(trip.flag);
    this.cents += trip.payCents;

    stats.countFare(trip);
    street.emit({
      type: 'farePaid',
      position: taxi.position,
      cents: trip.payCents,
      penaltyCents: trip.penaltyCents,
    });
  }
}

function nearestInReach({ passengers, taxi }: Street): Passenger | undefined {
  const inReach = passengers.filter(
    (passenger) => passenger.isForHire && distance(passenger, taxi) <= TRIP.hailingPx,
  );
  return leastBy(inReach, (passenger) => distance(passenger, taxi));
}
