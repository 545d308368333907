// How every game, and the shell, tells two players apart: by number and shape as well as by colour.
import type { Vector } from '../../model/core/geometry';
import type { Pair, Seat } from '../../model/core/seats';
import { bakePixels } from './canvas';

export const SEAT_COLOURS: Pair<string> = ['#7fe3ff', '#ffc247'];

const OUTLINE = '#0b0a1a';

/** A 1 on a wedge and a 2 on a disc. `#` is the seat's colour, and `o` the outline and the digit. */
// prettier-ignore
const MARKS: Pair<readonly string[]> = [
  ['ooooooooooo',
   'o#########o',
   'o####o####o',
   'o###oo####o',
   'o####o####o',
   'o####o####o',
   '.o##ooo##o.',
   '..o#####o..',
   '...o###o...',
   '....o#o....',
   '.....o.....'],
  ['...ooooo...',
   '..o#####o..',
   '.o#######o.',
   'o###ooo###o',
   'o#####o###o',
   'o###ooo###o',
   'o###o#####o',
   'o###ooo###o',
   '.o#######o.',
   '..o#####o..',
   '...ooooo...'],
];

export const SEAT_MARK_PX = 11;

const pictures: (ImageBitmap | undefined)[] = [];

/** Centred on `at`, `scale` pixels to one of its own. */
export function drawSeatMark(context: CanvasRenderingContext2D, seat: Seat, at: Vector, scale = 1): void {
  const left = Math.round(at.x - (SEAT_MARK_PX * scale) / 2);
  const top = Math.round(at.y - (SEAT_MARK_PX * scale) / 2);
  const mark = (pictures[seat] ??= bakeMark(seat));
  context.drawImage(mark, left, top, SEAT_MARK_PX * scale, SEAT_MARK_PX * scale);
}

function bakeMark(seat: Seat): ImageBitmap {
  const inks: Record<string, string> = { '#': SEAT_COLOURS[seat], o: OUTLINE };
  return bakePixels({ width: SEAT_MARK_PX, height: SEAT_MARK_PX }, (x, y) => inks[MARKS[seat][y]?.[x] ?? '']);
}
