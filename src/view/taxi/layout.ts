import type { Vector } from '../../model/core/geometry';
import { FIELD, ROAD } from '../../model/taxi/tuning';

/** The road is drawn at half the size that the rules measure it in. */
export function toArt(roadPx: number): number {
  return Math.round(roadPx / 2);
}

export function artPoint({ x, y }: Vector): Vector {
  return { x: toArt(x), y: toArt(y) };
}

export const SCREEN = { width: toArt(FIELD.width), height: toArt(FIELD.height) } as const;

/** From left to right: lots, a pavement, the road, a pavement, lots. */
export const EDGES = {
  leftLots: toArt(ROAD.leftKerbX - ROAD.pavementWidthPx),
  leftKerb: toArt(ROAD.leftKerbX),
  rightKerb: toArt(ROAD.rightKerbX),
  rightLots: toArt(ROAD.rightKerbX + ROAD.pavementWidthPx),
} as const;

export const ROAD_MIDDLE = (EDGES.leftKerb + EDGES.rightKerb) / 2;

/** The city is made of blocks this high. */
export const BLOCK_HEIGHT = 128;
