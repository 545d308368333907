import { directionTo, distance, lerp, rotate, type Vector } from '../../../model/core/geometry';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';

const LIFE_TICKS = 12;
const KINK_PX = 6;
const SWAY_PX = 7;

interface Arc {
  readonly from: Vector;
  readonly to: Vector;
  ageTicks: number;
}

/** Lightning from one fighter to the next. */
export class Arcs {
  private arcs: Arc[] = [];

  add(from: Vector, to: Vector): void {
    this.arcs.push({ from, to, ageTicks: 0 });
  }

  advance(): void {
    this.arcs = this.arcs.filter((arc) => ++arc.ageTicks < LIFE_TICKS);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const { from, to, ageTicks } of this.arcs)
      drawLightning(context, from, to, PALETTE.ice, Math.floor(ageTicks / 3));
  }
}

/** A jagged line of whole pixels, with another shape for each `seed`. */
export function drawLightning(
  context: CanvasRenderingContext2D,
  from: Vector,
  to: Vector,
  colour: string,
  seed: number,
): void {
  const lengthPx = distance(from, to);
  const across = rotate(directionTo(from, to), 90);
  const swayAt = (kink: number): number => (kink === 0 ? 0 : (scatter(kink, seed) - 0.5) * SWAY_PX);
  context.fillStyle = colour;
  for (let px = 0; px < lengthPx; px++) {
    const kink = Math.floor(px / KINK_PX);
    const sway = lerp(swayAt(kink), swayAt(kink + 1), px / KINK_PX - kink);
    const x = lerp(from.x, to.x, px / lengthPx) + across.x * sway;
    context.fillRect(Math.round(x), Math.round(lerp(from.y, to.y, px / lengthPx) + across.y * sway), 2, 1);
  }
}
