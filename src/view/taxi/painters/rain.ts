import type { Size } from '../../../model/core/geometry';
import { withOpacity } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';

const PIXELS_PER_DROP = 1300;
const FALL_TICKS = 14;
const SPLASH_TICKS = 8;
const FALL_PX_PER_TICK = 9;

/** Each drop falls to a spot of its own and splashes there, then starts again elsewhere. `strength` runs from 0 to 1. */
export function drawRain(
  context: CanvasRenderingContext2D,
  { width, height }: Size,
  ticks: number,
  strength: number,
): void {
  if (strength === 0) return;
  context.fillStyle = PALETTE.navy;
  withOpacity(context, 0.2 * strength, () => context.fillRect(0, 0, width, height));

  const cycle = FALL_TICKS + SPLASH_TICKS;
  context.fillStyle = `${PALETTE.ice}68`;
  for (let drop = 0; drop < (strength * width * height) / PIXELS_PER_DROP; drop++) {
    const round = Math.floor((ticks + drop * 5) / cycle);
    const age = ((ticks + drop * 5) % cycle) - FALL_TICKS;
    const x = Math.floor(scatter(drop, round, 1) * width);
    const y = Math.floor(scatter(drop, round, 2) * (height + 40));
    if (age < 0) {
      context.fillRect(x - age * 2, y + age * FALL_PX_PER_TICK, 1, 5);
      context.fillRect(x - age * 2 + 1, y + age * FALL_PX_PER_TICK - 5, 1, 5);
    } else {
      const spread = 1 + (age >> 1);
      for (const side of [-spread, spread]) context.fillRect(x + side, y - 1, 1, 2);
      context.fillRect(x - spread + 1, y + 1, 2 * spread - 1, 1);
    }
  }
}
