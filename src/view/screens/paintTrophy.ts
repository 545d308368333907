import { centreOf, type Rect } from '../../model/core/geometry';
import { PALETTE } from '../core/palette';
import type { Painter } from '../widgets/Painter';
import { rect } from '../widgets/rects';

const TROPHY = [
  '..wwwyyyyyo..',
  'wwwwyyyyyyooo',
  'w.wwyyyyyyo.o',
  'w.wwyyyyyyo.o',
  '.wywyyyyyooo.',
  '...yyyyyoo...',
  '....yyyoo....',
  '......o......',
  '.....wyo.....',
  '....wyyyo....',
  '...TTTTTTT...',
  '...TTwyyTT...',
] as const;

const COLOURS: Readonly<Record<string, string>> = {
  w: PALETTE.cream,
  y: PALETTE.gold,
  o: PALETTE.orange,
  T: PALETTE.clay,
};

/** As large as the area is high, and centred in it. A `tint` leaves only its shape. */
export function paintTrophy(painter: Painter, area: Rect, tint?: string): void {
  const pixel = area.height / TROPHY.length;
  const left = centreOf(area).x - (TROPHY[0].length * pixel) / 2;
  for (const [y, row] of TROPHY.entries()) {
    for (const [x, character] of Array.from(row).entries()) {
      const colour = COLOURS[character];
      if (colour !== undefined)
        painter.fill(rect(left + x * pixel, area.y + y * pixel, pixel, pixel), tint ?? colour);
    }
  }
}
