import type { PassengerKind, Side } from '../kinds';
import { RIDE } from '../tuning';
import { bayAt, type Bay } from './Bay';
import { PASSENGERS } from './passengers';

/** Someone who waits at a stand: where they are going, and what they offer. */
export interface Fare {
  readonly passenger: PassengerKind;
  readonly from: Bay;
  readonly to: Bay;
  readonly cents: number;
}

/** `share` is what the district and the cab's meter make of the usual price. Fares are in whole dollars. */
export function fareOf(passenger: PassengerKind, from: Bay, blocks: number, side: Side, share: number): Fare {
  const cents = (RIDE.flagFallCents + blocks * RIDE.centsPerBlock) * PASSENGERS[passenger].fareShare * share;
  return { passenger, from, to: bayAt(from.block + blocks, side), cents: Math.round(cents / 100) * 100 };
}
