import type { Rect } from '../../../../model/core/geometry';
import { CAREER } from '../../../../model/taxi/career/tuning';
import { column, rect } from '../../../widgets/rects';

/** The garage, from top to bottom. */
export const WORKSHOP = rect(0, 0, 512, 148);
/** It stops short of the right edge, where a narrow window has its Pause button. */
export const SPEECH = rect(326, 10, 164, 78);
export const LEDGER = rect(8, 152, 496, 36);
export const BOARD = rect(8, 310, 356, 66);
export const START = rect(376, 314, 124, 42);
export const KEYS = rect(368, 363, 140, 14);

const SHELF = rect(8, 196, 496, 106);

export function cardAt(place: number): Rect {
  return column(SHELF, place, CAREER.shelf, 8);
}
