import { FIELD } from '../../../model/galaga/tuning';
import { positionAt } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import { drawSeatMark, SEAT_MARK_PX } from '../../core/seatMarks';
import type { GalagaDrawContext } from '../GalagaDrawContext';

const ABOVE_PX = 16;
/** Under a captive is its captor, and over it the top strip. */
const BESIDE_CAPTIVE_PX = 14;
const ADVICE_GAP_PX = 8;

/** In a run for two, a player's mark goes with their ship, wherever it is. */
export function drawSeatTags({ context, world, blend }: GalagaDrawContext): void {
  const { team, rescue, captive } = world.field;
  if (!team.isPair) return;

  if (captive !== undefined) {
    const { x, y } = positionAt(captive, blend);
    const inward = x < FIELD.width / 2 ? 1 : -1;
    const markX = x + inward * BESIDE_CAPTIVE_PX;
    drawSeatMark(context, captive.owner.player.seat, { x: markX, y });
    // One player is told this by a banner, which would hide a partner's fight.
    if (captive.captor !== null) {
      const advice = captive.isFlying ? 'HIT THE BOSS' : 'LET IT DIVE';
      const style = { align: inward > 0 ? 'left' : 'right', outline: PALETTE.ink } as const;
      TINY_FONT.draw(context, advice, markX + inward * ADVICE_GAP_PX, y - 2, style);
    }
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
