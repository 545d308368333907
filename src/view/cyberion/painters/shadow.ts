import type { Vector } from '../../../model/core/geometry';
import { withOpacity } from '../../core/canvas';
import { COLOURS } from '../colours';

export function drawShadow(context: CanvasRenderingContext2D, { x, y }: Vector, width: number): void {
  context.fillStyle = COLOURS.abyss;
  withOpacity(context, 0.3, () =>
    [0.8, 1, 0.9, 0.55].forEach((share, row) =>
      context.fillRect(
        Math.round(x - (width * share) / 2),
        Math.round(y) - 2 + row,
        Math.round(width * share),
        1,
      ),
    ),
  );
}
