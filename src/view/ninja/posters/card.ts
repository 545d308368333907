import { PALETTE } from '../../core/palette';
import { CARD_SIZE } from '../../GameLook';
import { drawFigure } from '../painters/figures';
import { peopleSheet } from '../sheets';
import { paintBough, paintMoon, paintRidge, paintRoofs, paintSky } from './scenery';

/** She leaps across the moon, with the prankster ahead and the tracker behind. */
export function drawCard(context: CanvasRenderingContext2D): void {
  paintSky(context, CARD_SIZE, 38);
  paintMoon(context, { x: 40, y: 20 }, 18);
  paintRidge(context, CARD_SIZE, 39, 7, PALETTE.violet);
  paintRoofs(context, CARD_SIZE.width, 41);
  paintBough(context, { x: -2, y: 3 }, { x: 20, y: 4 }, 4);
  paintBough(context, { x: 82, y: 4 }, { x: -18, y: 5 }, 4);
  drawFigure(context, 'monster', 'right', { x: 11, y: 36 }, { frame: 1 });
  drawFigure(context, 'target', 'right', { x: 69, y: 36 }, { frame: 3 });
  peopleSheet.draw(context, 'hero', 39, 22);
}
