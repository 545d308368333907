import { centreOf, type Rect } from '../../model/core/geometry';
import type { Direction } from './Widget';

/** Distance ahead weighs far more than distance aside, so that up and down skip no row. */
const AHEAD_WEIGHT = 100;

/** The control that an arrow key should lead to, or undefined at the edge of the screen. */
export function nearestInDirection<Candidate extends { readonly area: Rect }>(
  from: Rect,
  direction: Direction,
  candidates: readonly Candidate[],
): Candidate | undefined {
  const start = facingRight(from, direction);
  let nearest: Candidate | undefined;
  let lowestCost = Infinity;

  for (const candidate of candidates) {
    const target = facingRight(candidate.area, direction);
    const ahead = target.x - (start.x + start.width);
    if (ahead < -1) continue;

    const inLine = target.y < start.y + start.height && start.y < target.y + target.height;
    // Left and right keep to their row; up and down may lead anywhere.
    if (!inLine && (direction === 'left' || direction === 'right')) continue;
    const cost = ahead * AHEAD_WEIGHT + Math.abs(centreOf(target).y - centreOf(start).y);
    if (cost < lowestCost) [nearest, lowestCost] = [candidate, cost];
  }
  return nearest;
}

/** Turns the screen so that the direction points right, which leaves one case to reason about. */
function facingRight({ x, y, width, height }: Rect, direction: Direction): Rect {
  switch (direction) {
    case 'right':
      return { x, y, width, height };
    case 'left':
      return { x: -x - width, y, width, height };
    case 'down':
      return { x: y, y: x, width: height, height: width };
    case 'up':
      return { x: -y - height, y: x, width: height, height: width };
  }
}
