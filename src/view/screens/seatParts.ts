// What the screens of a run for two have in common.
import { centreOf, type Rect } from '../../model/core/geometry';
import type { Seat } from '../../model/core/seats';
import { bake } from '../core/canvas';
import { drawSeatMark, SEAT_COLOURS, SEAT_MARK_PX } from '../core/seatMarks';
import { Label } from '../widgets/Label';
import { rect } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';

/** The seat's mark, as it is in play, in the middle of the area. */
export function seatMark(area: Rect, seat: Seat, scale: number): Widget {
  const side = SEAT_MARK_PX * scale;
  const { x, y } = centreOf(area);
  // Baked first, since rows drawn at the stage's fractional scale would show seams.
  const picture = (): ImageBitmap =>
    bake({ width: SEAT_MARK_PX, height: SEAT_MARK_PX }, (context) =>
      drawSeatMark(context, seat, { x: SEAT_MARK_PX / 2, y: SEAT_MARK_PX / 2 }),
    );
  return {
    area,
    paint: (painter) => painter.picture(picture(), rect(x - side / 2, y - side / 2, side, side)),
  };
}

export function seatName(area: Rect, seat: Seat, name: string, size: number): Widget {
  return new Label(area, name, { size, colour: SEAT_COLOURS[seat], align: 'center' });
}
