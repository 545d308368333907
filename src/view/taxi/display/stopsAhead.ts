import { distance, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { TaxiWorld } from '../../../model/taxi/TaxiWorld';
import { TRIP } from '../../../model/taxi/tuning';
import { ROAD_MIDDLE, toArt } from '../layout';
import type { PassengerView } from '../painters/people';

/** A waiting passenger, or the flag. */
export interface Stop {
  readonly y: number;
  readonly side: 'left' | 'right';
  /** Null for the flag. */
  readonly fare: PassengerView | null;
  readonly isInReach: boolean;
  /** Driving straight on would take the taxi well inside its circle. */
  readonly isLinedUp: boolean;
}

const LINED_UP_SHARE = 0.8;

/** What the taxi can still stop for within `rangePx`: the flag first, then passengers from the nearest. */
export function stopsAhead(
  { street: { taxi, passengers }, meter }: ReadOnly<TaxiWorld>,
  rangePx: number,
): Stop[] {
  const stopAt = (place: Vector, reachPx: number, fare: PassengerView | null): Stop => ({
    y: place.y,
    side: toArt(place.x) < ROAD_MIDDLE ? 'left' : 'right',
    fare,
    isInReach: distance(taxi, place) <= reachPx,
    isLinedUp: Math.abs(taxi.x - place.x) <= reachPx * LINED_UP_SHARE,
  });
  const flag = meter.currentTrip === null ? [] : [stopAt(meter.currentTrip.flag, TRIP.flagRadiusPx, null)];
  const fares = passengers
    .filter(({ isForHire, y }) => isForHire && taxi.y - y <= rangePx)
    .map((passenger) => stopAt(passenger, TRIP.hailingPx, passenger));
  return [...flag, ...fares];
}
