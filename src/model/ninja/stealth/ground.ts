// A cell has one code, so whoever starts in it takes the ground under them from the cells beside it.
import type { ReadOnly } from '../../core/ReadOnly';
import type { Grid } from '../map/MapDraft';
import { CODE } from '../tuning';
import { GROUND, WALKER_CODES } from './tuning';

/** Patrols walk on stepping stones, and one who starts beside a stone stands on one. */
export function isPath(grid: ReadOnly<Grid>, cell: number): boolean {
  const code = grid.codes[cell] ?? CODE.floor;
  return WALKER_CODES.includes(code) ? isBeside(grid, cell, GROUND.stones) : code === GROUND.stones;
}

/** If she starts beside tall grass she stands in it, and so can study a level for as long as she likes. */
export function isGrass(grid: ReadOnly<Grid>, cell: number): boolean {
  const code = grid.codes[cell];
  return code === CODE.player ? isBeside(grid, cell, GROUND.grass) : code === GROUND.grass;
}

function isBeside({ width, codes }: ReadOnly<Grid>, cell: number, code: number): boolean {
  const x = cell % width;
  const beside = [cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1];
  return beside.some((other) => codes[other] === code);
}
