import type { Vector } from '../core/geometry';
import type { NonEmpty } from '../core/NonEmpty';
import type { Gunner } from './Gunner';

/** The nearest player who stands. It runs thousands of times a tick in a horde, so it has no loop, and measures only to choose. */
export function preyOf<Prey extends Gunner>(hunter: Vector, players: NonEmpty<Prey>): Prey {
  const first = players[0];
  const second = players[1];
  if (second === undefined || !second.isStanding) return first;
  return first.isStanding && squaredGap(hunter, first) <= squaredGap(hunter, second) ? first : second;
}

/** It makes no vector and takes no root. */
export function squaredGap(from: Vector, { x, y }: Vector): number {
  return (from.x - x) * (from.x - x) + (from.y - y) * (from.y - y);
}
