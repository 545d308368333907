import type { Vector } from '../../../model/core/geometry';
import { withOpacity } from '../../core/canvas';
import { drawRing } from '../../core/drawRing';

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
      withOpacity(context, left * 2, () =>
        drawRing(context, wave, radius, { colour: wave.colour, sizePx: left > 0.6 ? 2 : 1 }),
      );
    }
  }
}
