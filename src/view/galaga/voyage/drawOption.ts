import type { Rect } from '../../../model/core/geometry';
import { drawPlate } from '../../core/drawPlate';
import { PALETTE } from '../../core/palette';

/** The plate that a module or a sector is offered on. */
export function drawOption(context: CanvasRenderingContext2D, area: Rect, isChosen = false): void {
  if (isChosen) drawPlate(context, area, PALETTE.dusk, PALETTE.gold, 2);
  else drawPlate(context, area, PALETTE.night, PALETTE.slate);
}
