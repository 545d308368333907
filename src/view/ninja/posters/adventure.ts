import { drawRing } from '../../core/drawRing';
import { PALETTE } from '../../core/palette';
import { ADVENTURE_PICTURE_SIZE } from '../../GameLook';
import { CELL_PX } from '../layout';
import { drawSuspicion } from '../night/nightVillage';
import { lightTile } from '../night/senses';
import { drawFigure, MOONLIT_HALO, paintStill } from '../painters/figures';
import { nightSheet } from '../sheets';

// prettier-ignore
const CODES = Int8Array.from([
  14, 14, 14, 14, 14, 14, 12, 12, 12, 12,
  -1, -1,  6, -1,  2, -1, -1, 12, 12, 12,
   3,  3,  3,  3,  3,  3,  3, -1, -1,  6,
  -1,  8, -1, -1, -1, -1, -1,  1, -1, -1,
  12, 12,  1,  1,  1,  1,  2,  1,  1, 27,
  12, 12,  1,  1,  1,  1,  1,  1,  1, -1,
]);

/** Column, row, and the sides at which the light ends. */
// prettier-ignore
const LIT = [
  [2, 2, 0b1101], [3, 1, 0b1001], [3, 2, 0], [3, 3, 0b1100], [4, 1, 0b0001], [4, 2, 0], [4, 3, 0b0100], [5, 1, 0b0001], [5, 2, 0],
  [5, 3, 0b0100], [6, 1, 0b0011], [6, 2, 0], [6, 3, 0b0110], [7, 2, 0b0101], [8, 2, 0b0101], [9, 2, 0b0101],
] as const;

/** Shadow in one picture: she waits in the grass while a fox's light falls on her log. */
export function drawAdventure(context: CanvasRenderingContext2D): void {
  paintStill(
    context,
    { width: 10, height: 6, codes: CODES },
    { season: 'spring', sight: 'lines' },
    { x: 0, y: 0, ...ADVENTURE_PICTURE_SIZE },
  );
  for (const [x, y, edges] of LIT) context.drawImage(lightTile('calm', edges), x * CELL_PX, y * CELL_PX);
  for (const radius of [12, 22])
    drawRing(context, { x: 104, y: 38 }, radius, { colour: PALETTE.cream, stepPx: 2 });
  nightSheet.draw(context, 'log', 104, 38, { degrees: 15 });
  drawFigure(context, 'fox', 'right', { x: 24, y: 41 }, { halo: MOONLIT_HALO, frame: 1 });
  drawSuspicion(context, { x: 24, y: 18 }, 0.3);
  drawFigure(context, 'player', 'right', { x: 64, y: 73 });
  nightSheet.draw(context, 'bladesInFront', 64, 78);
  nightSheet.draw(context, 'snore', 154, 62, { frame: 2 });
}
