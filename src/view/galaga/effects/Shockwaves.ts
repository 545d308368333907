import type { Vector } from '../../../model/core/geometry';
import { withOpacity } from '../../core/canvas';

const LIFE_TICKS = 22;

interface Shockwave extends Vector {
  readonly radius: number;
  readonly colour: string;
  ageTicks: number;
}

/** Rings that race outward and fade. */
export class Shockwaves {
  private waves: Shockwave[] = [];

  add({ x, y }: Vector, radius: number, colour: string): void {
    this.waves.push({ x, y, radius, colour, ageTicks: 0 });
  }

  advance(): void {
    this.waves = this.waves.filter((wave) => ++wave.ageTicks < LIFE_TICKS);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const wave of this.waves) {
      const left = 1 - wave.ageTicks / LIFE_TICKS;
      const radius = wave.radius * (1 - left ** 3);
      withOpacity(context, left * 2, () => drawRing(context, wave, radius, wave.colour, left > 0.6 ? 2 : 1));
    }
  }
}

/** A circle of whole pixels, where `arc` would blur. */
export function drawRing(
  context: CanvasRenderingContext2D,
  centre: Vector,
  radius: number,
  colour: string,
  thickness = 1,
): void {
  context.fillStyle = colour;
  const plot = (right: number, down: number): void =>
    context.fillRect(Math.round(centre.x) + right, Math.round(centre.y) + down, thickness, thickness);
  for (let near = 0; near <= radius * Math.SQRT1_2 + 0.5 && near < radius; near += thickness) {
    const far = Math.round(Math.sqrt(radius * radius - near * near));
    for (const side of [-1, 1]) {
      plot(side * near, far);
      plot(side * near, -far);
      plot(far, side * near);
      plot(-far, side * near);
    }
  }
}
