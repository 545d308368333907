import type { Vector } from '../../../model/core/geometry';
import { NOISE_CELLS, type NoiseKind } from '../../../model/ninja/stealth/tuning';
import { withOpacity } from '../../core/canvas';
import { drawRing } from '../../core/drawRing';
import { PALETTE } from '../../core/palette';
import { CELL_PX } from '../layout';

const SPREAD_TICKS = 12;
const LIFE_TICKS = 40;
const MOST_RIPPLES = 8;

const COLOURS: Readonly<Record<NoiseKind, string>> = {
  sand: PALETTE.peach,
  dash: PALETTE.ice,
  puddle: PALETTE.cyan,
  log: PALETTE.cream,
  shout: PALETTE.red,
  drum: PALETTE.orange,
};

interface Ripple extends Vector {
  readonly kind: NoiseKind;
  ageTicks: number;
}

/** Noises, as rings that spread to just as far as they are heard, and linger there. */
export class Ripples {
  private ripples: Ripple[] = [];

  add(kind: NoiseKind, { x, y }: Vector): void {
    this.ripples = [...this.ripples.slice(1 - MOST_RIPPLES), { kind, x, y, ageTicks: 0 }];
  }

  advance(): void {
    this.ripples = this.ripples.filter((ripple) => ++ripple.ageTicks < LIFE_TICKS);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const ripple of this.ripples) {
      const { kind, ageTicks } = ripple;
      const radiusAt = (ticks: number): number =>
        NOISE_CELLS[kind] * CELL_PX * (1 - (1 - Math.min(1, ticks / SPREAD_TICKS)) ** 2);
      withOpacity(context, 1.5 * (1 - ageTicks / LIFE_TICKS), () => {
        drawRing(context, ripple, radiusAt(ageTicks + 1), { colour: COLOURS[kind], sizePx: 2 });
        if (ageTicks < 2 * SPREAD_TICKS)
          drawRing(context, ripple, radiusAt(ageTicks >> 1), { colour: COLOURS[kind], stepPx: 3 });
      });
    }
  }
}
