import { clamp, type Rect } from '../../model/core/geometry';
import { PALETTE } from './palette';

/** A gauge that fills from the left. Any share above nothing shows at least a pixel. */
export function drawBar(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Rect,
  share: number,
  colour: string,
): void {
  const filled = Math.ceil(width * clamp(share, 0, 1));
  context.fillStyle = PALETTE.dusk;
  context.fillRect(x, y, width, height);
  context.fillStyle = colour;
  context.fillRect(x, y, filled, height);
  context.fillStyle = `${PALETTE.white}70`;
  context.fillRect(x, y, filled, 1);
}
