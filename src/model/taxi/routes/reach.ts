// Which of a route's passengers the taxi can get to, and what they can pay.
import { clamp, type Vector } from '../../core/geometry';
import { fareCents } from '../money';
import { SHIFT, TAXI, TRIP } from '../tuning';
import type { Booking } from './Route';
import type { Layout } from './RoutePlan';

const PRIORITY_WITH_COIN = { 1: 1, 2: 1, 3: 2 } as const;

export function isFarFromRoad(x: number): boolean {
  return Math.abs(x - clamp(x, TAXI.minX, TAXI.maxX)) > TRIP.hailingPx;
}

export function isBehind(y: number, taxi: Vector): boolean {
  return y > taxi.y + TRIP.hailingPx;
}

/** A generous sum: everyone within a shift's drive rides, in the rain if it ever rains, and each coin lifts one fare. */
export function centsWithinReach({ taxi, placements, showers }: Layout): number {
  const farthestY = taxi.y - SHIFT.frames * TAXI.forwardPxPerFrame - TRIP.flagRadiusPx;
  const canRide = ({ x, y, yDistance }: Booking): boolean =>
    !isFarFromRoad(x) && !isBehind(y, taxi) && y - yDistance >= farthestY;
  const rains = showers.some(([start]) => start < SHIFT.frames);

  const fares = placements
    .filter((placement) => placement.kind === 'passenger')
    .filter(canRide)
    .map(({ yDistance, priority: dryPriority, hasUmbrella }) => {
      const priority = rains && !hasUmbrella ? 1 : dryPriority;
      const cents = fareCents(yDistance, priority);
      return { cents, lift: fareCents(yDistance, PRIORITY_WITH_COIN[priority]) - cents };
    })
    .sort((a, b) => b.lift - a.lift);
  const coins = placements.filter(({ kind }) => kind === 'coin').length;
  return fares.reduce((sum, { cents, lift }, index) => sum + cents + (index < coins ? lift : 0), 0);
}
