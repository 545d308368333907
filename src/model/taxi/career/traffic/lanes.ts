// Lanes count from 0 at the left. A set of them is a number with a bit for each.
import { gapAlong, type Box } from '../Body';
import type { RoadLayout } from '../kinds';
import { ROAD, TRAFFIC } from '../tuning';

/** A stretch of one or two lanes that something holds. */
export interface Claim extends Box {
  readonly lanes: number;
  readonly speed: number;
}

export const LANES = [0, 1, 2, 3] as const;

const [LEFT_HALF, RIGHT_HALF] = [0b0011, 0b1100];

export function laneX(lane: number): number {
  return ROAD.lanesX[lane] ?? ROAD.middleX;
}

export function laneBit(lane: number): number {
  return lane < 0 ? 0 : 1 << lane;
}

/** The lanes that traffic in this one may use. */
export function carriagewayOf(lane: number, layout: RoadLayout): number {
  if (layout === 'open') return LEFT_HALF | RIGHT_HALF;
  return (laneBit(lane) & LEFT_HALF) === 0 ? RIGHT_HALF : LEFT_HALF;
}

export function isOncoming(lane: number, layout: RoadLayout): boolean {
  return layout === 'twoWay' && carriagewayOf(lane, layout) === LEFT_HALF;
}

export function hasRoom(claim: Claim, others: readonly Claim[]): boolean {
  return others.every(
    (other) => (other.lanes & claim.lanes) === 0 || gapAlong(other, claim) >= TRAFFIC.mergingRoomPx,
  );
}

/** In the same or neighbouring lanes, and too close for a cab to slip between with ease. */
export function areLinked(a: Claim, b: Claim): boolean {
  return (
    gapAlong(a, b) < TRAFFIC.wayThroughPx && ((a.lanes | (a.lanes << 1) | (a.lanes >> 1)) & b.lanes) !== 0
  );
}

/** True if it and all that is linked to it, at any remove, stretch from one side of the carriageway to the other. */
export function closesRoad(first: Claim, others: readonly Claim[], carriageway: number): boolean {
  const chain = [first];
  let lanes = 0;
  for (const link of chain) {
    lanes |= link.lanes;
    for (const other of others) {
      if (areLinked(link, other) && (other.lanes & carriageway) !== 0 && !chain.includes(other))
        chain.push(other);
    }
  }
  return (lanes & carriageway) === carriageway;
}
