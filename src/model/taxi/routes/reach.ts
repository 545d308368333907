// Which of a route's passengers the taxi can get to, and what they can pay.
import { clamp, type Vector } from '../../core/geometry';
import { fareCents } from '../money';
import { ROAD, TAXI, TRIP } from '../tuning';
import type { Booking } from './Route';
import type { Layout } from './RoutePlan';

export const PRIORITY_WITH_COIN = { 1: 1, 2: 1, 3: 2 } as const;

export function isFarFromRoad(x: number): boolean {
  return Math.abs(x - clamp(x, TAXI.minX, TAXI.maxX)) > TRIP.hailingPx;
}

export function isBehind(y: number, taxi: Vector): boolean {
  return y > taxi.y + TRIP.hailingPx;
}

/** What is odd about a passenger's place across the road, if anything. */
export function doubtAcross(x: number): string | null {
  if (isFarFromRoad(x)) return 'this passenger is too far from the road to be picked up.';
  const isInRoad = x > ROAD.leftKerbX && x < ROAD.rightKerbX;
  return isInRoad ? 'this passenger stands in the road, and may be run over.' : null;
}

export function doubtAlong(y: number, taxi: Vector): string | null {
  return isBehind(y, taxi) ? 'this passenger is behind the taxi, which has no reverse.' : null;
}

/** A generous sum: everyone within a shift's drive rides, in the rain if it ever rains, and each coin lifts one fare. */
export function centsWithinReach({ taxi, placements, showers }: Layout, frames: number): number {
  const farthestY = taxi.y - frames * TAXI.forwardPxPerFrame - TRIP.flagRadiusPx;
  const canRide = ({ x, y, yDistance }: Booking): boolean =>
    !isFarFromRoad(x) && !isBehind(y, taxi) && y - yDistance >= farthestY;
  const rains = showers.some(([start]) => start < frames);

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
