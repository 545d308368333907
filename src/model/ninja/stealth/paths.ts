import type { Grid } from '../map/MapDraft';
import { CODE } from '../tuning';
import { GROUND, WALKER_CODES } from './tuning';

/** Patrols walk on stepping stones. A cell has one code, so whoever starts beside a stone counts as standing on one. */
export function isPath({ width, codes }: Grid, cell: number): boolean {
  const code = codes[cell] ?? CODE.floor;
  if (!WALKER_CODES.includes(code)) return code === GROUND.stones;
  const x = cell % width;
  const beside = [cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1];
  return beside.some((other) => codes[other] === GROUND.stones);
}
