import type { Vector } from '../../../core/geometry';
import type { Side } from '../kinds';
import { BAY, CAB, ROAD } from '../tuning';

/** A place to pull in. Its x is where a cab stands when it is hard against the kerb. */
export interface Bay extends Vector {
  readonly side: Side;
  readonly block: number;
}

export function bayAt(block: number, side: Side): Bay {
  return { block, side, x: side === 'left' ? CAB.minX : CAB.maxX, y: -block * ROAD.blockPx };
}

export function isInBay(cab: Vector, bay: Bay): boolean {
  return Math.abs(cab.x - bay.x) <= BAY.depthPx && Math.abs(cab.y - bay.y) <= BAY.reachPx;
}

/** Near the middle of the bay, and near the kerb. `share` widens the room for both. */
export function isNeatlyIn(cab: Vector, bay: Bay, share: number): boolean {
  return Math.abs(cab.x - bay.x) <= BAY.neatDepthPx * share && Math.abs(cab.y - bay.y) <= BAY.neatPx * share;
}

/** So far behind that reversing cannot reach it. */
export function isBeyondReverse(bay: Bay, furthestY: number): boolean {
  return furthestY + CAB.reversePx < bay.y - BAY.reachPx;
}
