// A taxi takes one passenger at a time and has no reverse, so of two rides that overlap it must choose.
import { clamp } from '../../core/geometry';
import { fareCents } from '../money';
import type { Booking } from '../routes/Route';
import { TAXI, TRIP } from '../tuning';

/** A fare, and those that are taken before it. */
interface Chain {
  readonly booking: Booking;
  readonly cents: number;
  readonly before: Chain | undefined;
}

/** The fares that pay most in dry weather and can be taken one after another, in the order that they are driven. */
export function bestFares(bookings: readonly Booking[]): Booking[] {
  const rides = bookings
    .map((booking) => ({
      booking,
      lastPickUpY: booking.y - reachAlong(booking.x, TRIP.hailingPx),
      firstDropY: booking.y - booking.yDistance + reachAlong(booking.endX, TRIP.flagRadiusPx),
    }))
    .sort((a, b) => b.firstDropY - a.firstDropY);

  // For each ride, the best chain of it and those before it.
  const chains: Chain[] = [];
  for (const { booking, lastPickUpY } of rides) {
    const over = countWhile(chains.length, (index) => (rides[index]?.firstDropY ?? 0) >= lastPickUpY);
    const before = chains[over - 1];
    const cents = (before?.cents ?? 0) + fareCents(booking.yDistance, booking.priority);
    const without = chains.at(-1);
    chains.push(without !== undefined && without.cents >= cents ? without : { booking, cents, before });
  }

  const taken: Booking[] = [];
  for (let chain = chains.at(-1); chain !== undefined; chain = chain.before) taken.push(chain.booking);
  return taken.reverse();
}

/** How many of the first `length` indices pass, where those that do all come first. */
export function countWhile(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where the taxi stops for something that stands at `x`. */
export function stopXFor(x: number): number {
  return clamp(x, TAXI.minX, TAXI.maxX);
}

/** How far up or down the road the taxi can stop and still be inside a circle. */
function reachAlong(x: number, radius: number): number {
  const across = x - stopXFor(x);
  return Math.sqrt(Math.max(0, radius * radius - across * across));
}
