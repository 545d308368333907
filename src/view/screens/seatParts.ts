// What the screens of a run for two have in common.
import { centreOf, type Rect } from '../../model/core/geometry';
import type { Seat } from '../../model/core/seats';
import { drawSeatMark, SEAT_COLOURS } from '../core/seatMarks';
import { Label } from '../widgets/Label';
import type { Widget } from '../widgets/Widget';

/** The seat's mark, as it is in play, in the middle of the area. */
export function seatMark(area: Rect, seat: Seat, scale: number): Widget {
  return { area, paint: ({ context }) => drawSeatMark(context, seat, centreOf(area), scale) };
}

export function seatName(area: Rect, seat: Seat, name: string, size: number): Widget {
  return new Label(area, name, { size, colour: SEAT_COLOURS[seat], align: 'center' });
}
