import { positionAt } from '../../core/interpolate';
import { drawSeatMark, SEAT_MARK_PX } from '../../core/seatMarks';
import type { GalagaDrawContext } from '../GalagaDrawContext';

const ABOVE_PX = 16;
/** Under a captive is its captor, and over it the top strip. */
const BESIDE_CAPTIVE_PX = 14;

/** In a run for two, a player's mark goes with their ship, wherever it is. */
export function drawSeatTags({ context, world, blend }: GalagaDrawContext): void {
  const { team, rescue, captive } = world.field;
  if (!team.isPair) return;

  if (captive !== undefined) {
    const { x, y } = positionAt(captive, blend);
    drawSeatMark(context, captive.owner.player.seat, { x: x + BESIDE_CAPTIVE_PX, y });
  }
  if (rescue !== null) {
    const { x, y } = positionAt(rescue, blend);
    drawSeatMark(context, rescue.owner.player.seat, { x, y: y - ABOVE_PX });
  }
  const tags = team.ships
    .filter(({ isVisible }) => isVisible)
    .map((ship) => ({ seat: ship.player.seat, ...positionAt(ship, blend) }))
    .sort((a, b) => a.x - b.x);
  // As the ships cross, their marks stand side by side.
  const [left, right] = tags;
  const overlapPx = left && right ? Math.max(0, SEAT_MARK_PX - (right.x - left.x)) : 0;
  for (const [index, { seat, x, y }] of tags.entries())
    drawSeatMark(context, seat, { x: x + (index - 0.5) * overlapPx, y: y - ABOVE_PX });
}
