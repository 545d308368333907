import { centreOf } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { Shop } from '../../../model/zombie/shop/Shop';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { drawSeatMark, SEAT_COLOURS } from '../../core/seatMarks';
import { inset } from '../../widgets/rects';
import { fill } from '../strokes';
import { areaOf, CLOSE_BUTTON, paneOf } from './layout';

/** What moves in the shop for two: each seat's cursor, who is done, and how long the other has left. */
export function drawCursors(
  context: CanvasRenderingContext2D,
  { customers, lastOrdersTicks }: ReadOnly<Shop>,
): void {
  const areas = customers.map(({ cursor, offers }) => areaOf(cursor.spot, offers));
  const isShared = new Set(customers.map(({ cursor }) => cursor.spot)).size === 1;
  for (const {
    player: { seat },
    isDone,
  } of customers) {
    const area = inset(areas[seat] ?? CLOSE_BUTTON, -2);
    const [left, right] = [Math.round(area.x), Math.round(area.x + area.width)];
    // On one spot, each has the half of the frame that is on its own side.
    const middle = Math.round(centreOf(area).x);
    const [from, to] = !isShared ? [left, right] : seat === 0 ? [left, middle] : [middle, right];
    for (const y of [area.y, area.y + area.height - 2])
      fill(context, SEAT_COLOURS[seat], from, y, to - from, 2);
    if (from === left) fill(context, SEAT_COLOURS[seat], left, area.y, 2, area.height);
    if (to === right) fill(context, SEAT_COLOURS[seat], right - 2, area.y, 2, area.height);
    drawSeatMark(context, seat, { x: seat === 0 ? left + 4 : right - 4, y: area.y + 4 });

    const pane = paneOf(seat);
    drawSeatMark(context, seat, { x: pane.x + 11, y: pane.y + 10 });
    if (lastOrdersTicks === null) continue;
    const text = isDone ? 'DONE' : `${Math.ceil(lastOrdersTicks / TICKS_PER_SECOND)} S`;
    FONT.draw(context, text, pane.x + pane.width - 6, pane.y + 6, {
      align: 'right',
      colour: isDone ? PALETTE.lime : PALETTE.orange,
    });
  }
}
