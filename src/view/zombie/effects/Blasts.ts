import type { Vector } from '../../../model/core/geometry';
import { drawRing } from '../../core/drawRing';
import { PALETTE } from '../../core/palette';
import type { Flare } from '../scenery/lighting';
import { itemSheet } from '../sheets';

const LIFE_TICKS = 26;
const RING_TICKS = 10;
const FIREBALLS = 6;

interface Blast extends Vector {
  readonly kind: 'fire' | 'shock';
  readonly radius: number;
  ageTicks: number;
}

/** A ring that races out to the edge of the harm done, with fire inside it for a grenade. */
export class Blasts {
  private blasts: Blast[] = [];

  get flares(): Flare[] {
    return this.blasts
      .filter(({ kind }) => kind === 'fire')
      .map(({ x, y, ageTicks }) => ({
        x,
        y,
        colour: PALETTE.gold,
        radius: 130,
        strength: 1 - ageTicks / LIFE_TICKS,
      }));
  }

  add(kind: Blast['kind'], { x, y }: Vector, radius: number): void {
    this.blasts.push({ kind, x, y, radius, ageTicks: 0 });
  }

  advance(): void {
    this.blasts = this.blasts.filter((blast) => ++blast.ageTicks < LIFE_TICKS);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const blast of this.blasts) {
      const { kind, x, y, radius, ageTicks } = blast;
      const pen = { colour: kind === 'fire' ? PALETTE.cream : PALETTE.mist, sizePx: 2, stepPx: 2 };
      if (ageTicks < RING_TICKS)
        drawRing(context, blast, radius * Math.sqrt((ageTicks + 1) / RING_TICKS), pen);
      if (kind !== 'fire') continue;

      for (let ball = FIREBALLS; ball >= 0; ball--) {
        const frame = (ageTicks - ball) / 3.3;
        const outPx = ball === 0 ? 0 : radius / 2;
        if (frame < 0 || frame >= itemSheet.frameCount('blast')) continue;
        itemSheet.draw(context, 'blast', x + outPx * Math.cos(ball * 2.2), y + outPx * Math.sin(ball * 2.2), {
          frame,
        });
      }
    }
  }
}
