import type { TileMap } from '../map/TileMap';
import { GROUND, NOISE_CELLS, type NoiseKind } from './tuning';

export interface Noise {
  readonly kind: NoiseKind;
  readonly cell: number;
}

/** What a step on this code sounds like, if anything. */
export function noiseOfGround(code: number): NoiseKind | null {
  if (code === GROUND.puddle) return 'puddle';
  return code === GROUND.sand ? 'sand' : null;
}

/** Whether a noise's ring gets to a cell, or to a ring of `earCells` around it. */
export function reaches({ kind, cell }: Noise, listener: number, map: TileMap, earCells = 0): boolean {
  const reach = NOISE_CELLS[kind] + earCells;
  return map.squaredDistance(cell, listener) <= reach * reach;
}
