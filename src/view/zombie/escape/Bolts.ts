import { directionTo, distance, lerp, type Vector } from '../../../model/core/geometry';
import { cosmeticRandom } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { drawRay } from '../strokes';

const LIFE_TICKS = 18;
const KINK = { everyPx: 12, sidePx: 10 };
const MOST_BOLTS = 8;

interface Bolt {
  readonly corners: readonly Vector[];
  ageTicks: number;
}

/** Lightning, jagged between the things that it strikes. */
export class Bolts {
  private bolts: Bolt[] = [];
  private readonly random = cosmeticRandom(3);

  add(path: readonly Vector[]): void {
    const corners = path.flatMap((to, index) => {
      const from = path[index - 1] ?? to;
      const kinks = Math.ceil(distance(from, to) / KINK.everyPx);
      const kinked = Array.from({ length: Math.max(0, kinks - 1) }, (_, kink) => ({
        x: lerp(from.x, to.x, (kink + 1) / kinks) + KINK.sidePx * (this.random() - 0.5),
        y: lerp(from.y, to.y, (kink + 1) / kinks) + KINK.sidePx * (this.random() - 0.5),
      }));
      return [...kinked, to];
    });
    this.bolts = [...this.bolts.slice(1 - MOST_BOLTS), { corners, ageTicks: 0 }];
  }

  advance(): void {
    this.bolts = this.bolts.filter((bolt) => ++bolt.ageTicks < LIFE_TICKS);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const { corners, ageTicks } of this.bolts) {
      const pens =
        2 * ageTicks < LIFE_TICKS
          ? [{ colour: PALETTE.purple, sizePx: 3, stepPx: 2 }, { colour: PALETTE.white }]
          : [{ colour: PALETTE.purple }];
      for (const pen of pens) {
        for (const [index, to] of corners.entries()) {
          const from = corners[index - 1] ?? to;
          drawRay(context, from, directionTo(from, to), [0, distance(from, to)], pen);
        }
      }
    }
  }
}
