import type { Vector } from '../../model/core/geometry';
import { drawGlow } from '../core/glow';
import { PALETTE } from '../core/palette';

/** From the edge to the core. */
export const HOT_LASER = [PALETTE.crimson, PALETTE.red, PALETTE.orange, PALETTE.cream, PALETTE.white];
export const CRYSTAL_LASER = [PALETTE.violet, PALETTE.magenta, PALETTE.pink, PALETTE.white];

const RIPPLE_ROWS = 3;

export interface Ray {
  readonly from: Vector;
  /** Lower than `from`. */
  readonly to: Vector;
  readonly width: number;
}

/** A laser as bands of colour, whose inner edges ripple downward. The outer edge is exactly what hurts. */
export function drawLaser(
  context: CanvasRenderingContext2D,
  { from, to, width }: Ray,
  colours: readonly string[],
  ticks: number,
): void {
  const slope = (to.x - from.x) / (to.y - from.y);
  for (const [band, colour] of colours.entries()) {
    context.fillStyle = colour;
    const bandWidth = width * (1 - band / (colours.length + 0.5));
    for (let down = 0; down < to.y - from.y; down += RIPPLE_ROWS) {
      const ripple = band === 0 ? 0 : Math.sin(down / 7 - ticks * 0.3 + band) * width * 0.05;
      const flare = Math.min(1, Math.sqrt((down + RIPPLE_ROWS) / (width * 0.6)));
      const half = Math.max(1, Math.round((bandWidth / 2 + ripple) * flare));
      context.fillRect(
        Math.round(from.x + slope * down) - half,
        Math.round(from.y + down),
        half * 2,
        RIPPLE_ROWS,
      );
    }
  }
  drawGlow(context, colours[1] ?? PALETTE.white, from.x, from.y + 2, width * 0.6 + 6, 0.6);
}
