import { clamp, type Vector } from '../../../core/geometry';

/** Ground that an attack covers: a line and a margin round it. A ring is a line of no length. */
export interface Zone {
  readonly from: Vector;
  readonly to: Vector;
  readonly radiusPx: number;
}

export function ringAt({ x, y }: Vector, radiusPx: number): Zone {
  return { from: { x, y }, to: { x, y }, radiusPx };
}

/** How far outside the zone a place is; less than 0 inside. */
export function gapTo({ from, to, radiusPx }: Zone, { x, y }: Vector): number {
  const lineX = to.x - from.x;
  const lineY = to.y - from.y;
  const squared = lineX * lineX + lineY * lineY;
  const share = squared === 0 ? 0 : clamp(((x - from.x) * lineX + (y - from.y) * lineY) / squared, 0, 1);
  const gapX = x - from.x - lineX * share;
  const gapY = y - from.y - lineY * share;
  return Math.sqrt(gapX * gapX + gapY * gapY) - radiusPx;
}
