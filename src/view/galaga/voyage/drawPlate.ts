import type { Rect } from '../../../model/core/geometry';
import { PALETTE } from '../../core/palette';

/** A box with notched corners. */
export function drawPlate(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Rect,
  isChosen = false,
): void {
  const edgePx = isChosen ? 2 : 1;
  context.fillStyle = isChosen ? PALETTE.gold : PALETTE.slate;
  context.fillRect(x + 1, y, width - 2, height);
  context.fillRect(x, y + 1, width, height - 2);
  context.fillStyle = isChosen ? PALETTE.dusk : PALETTE.night;
  context.fillRect(x + edgePx, y + edgePx, width - 2 * edgePx, height - 2 * edgePx);
}
