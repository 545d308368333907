import type { Pilot } from './GameRules';
import { joinInputs, pairOf, type Seat } from './seats';
import type { BaseInput } from './World';

/** A pilot in each seat, as one. */
export function seatPilots<W, Input extends BaseInput>(
  seats: 1 | 2,
  create: (seat: Seat) => Pilot<W, Input>,
): Pilot<W, Input> {
  if (seats === 1) return create(0);
  const pilots = pairOf(create);
  return { decide: (world) => joinInputs(pairOf((seat) => pilots[seat].decide(world))) };
}
