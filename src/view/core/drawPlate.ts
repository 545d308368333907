import type { Rect } from '../../model/core/geometry';

/** A box with notched corners. */
export function drawPlate(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Rect,
  face: string,
  edge: string,
  edgePx = 1,
): void {
  context.fillStyle = edge;
  context.fillRect(x + 1, y, width - 2, height);
  context.fillRect(x, y + 1, width, height - 2);
  context.fillStyle = face;
  context.fillRect(x + edgePx, y + edgePx, width - 2 * edgePx, height - 2 * edgePx);
}
