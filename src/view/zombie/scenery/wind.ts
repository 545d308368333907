import { wrap } from '../../../model/core/geometry';
import { FIELD } from '../../../model/zombie/tuning';
import { scatter } from '../../core/noise';
import type { ArenaDrawContext } from '../ArenaDrawContext';
import { drawLeaf } from './greenery';

const LEAVES = 14;

/** Leaves that blow along the ground, so that the street is never still. */
export function drawWind({ context, world, visible, options }: ArenaDrawContext): void {
  if (options.reducedMotion) return;
  const { ticks } = world.arena;
  for (let leaf = 0; leaf < LEAVES; leaf++) {
    const blownPx = ticks * (0.35 + 0.5 * scatter(leaf, 1)) + 14 * Math.sin(ticks / 50 + leaf);
    const x = FIELD.width * scatter(leaf, 2) + blownPx;
    const y = FIELD.height * scatter(leaf, 3) + blownPx / 5 + 3 * Math.sin(ticks / 11 + leaf);
    const place = { x: within(x, visible.x, visible.width), y: within(y, visible.y, visible.height) };
    drawLeaf(context, place, scatter(leaf), (ticks + 5 * leaf) % 24 < 12);
  }
}

/** What leaves by one edge of the screen comes back by the other. */
function within(value: number, start: number, size: number): number {
  return start + Math.floor(wrap(value - start, size));
}
