import type { Vector } from '../core/geometry';
import type { Player } from './Player';

/** The nearest player who stands. It runs some 30,000 times a tick in a horde, so it measures only to choose. */
export function preyOf(hunter: Vector, players: readonly Player[]): Player {
  return players.reduce((prey, other) =>
    other.isStanding && (!prey.isStanding || squaredGap(hunter, other) < squaredGap(hunter, prey))
      ? other
      : prey,
  );
}

/** It makes no vector and takes no root. */
export function squaredGap(from: Vector, { x, y }: Vector): number {
  return (from.x - x) * (from.x - x) + (from.y - y) * (from.y - y);
}
