import type { Night } from '../Night';
import { CAB, SIGHT } from '../tuning';

const STEP_PX = 4;
const COLUMNS = Math.floor((CAB.maxX - CAB.minX) / STEP_PX) + 1;

/**
 * Freezes the traffic, and floods every place that the cab would fit, from where it is to the top of the screen.
 * From `anyLine`, it may begin anywhere across the road, as if it had chosen better.
 * It knows nothing of lanes, so it checks the traffic's rule rather than repeating it.
 */
export function hasWayThrough(
  { cab, traffic }: Night,
  from: 'itsLine' | 'anyLine',
  aheadPx: number = SIGHT.aheadPx,
) {
  const solid = traffic.obstacles.filter(({ isSolid, kind }) => isSolid && kind !== 'chaser');
  const fits = (column: number, row: number) =>
    solid.every(
      ({ x, y, width, length }) =>
        Math.abs(cab.y + SIGHT.behindPx - row * STEP_PX - y) >= (length + CAB.length) / 2 ||
        Math.abs(CAB.minX + column * STEP_PX - x) >= (width + CAB.width) / 2,
    );
  const seen = new Set<number>();
  const [cabColumn, cabRow] = [
    Math.round((cab.x - CAB.minX) / STEP_PX),
    Math.round(SIGHT.behindPx / STEP_PX),
  ];
  const columns = from === 'anyLine' ? [...Array(COLUMNS).keys()] : [cabColumn - 1, cabColumn, cabColumn + 1];
  // The cab may be touching something, so that the nearest place on the grid is just inside it.
  const open = columns.flatMap((column) => [-1, 0, 1].map((along) => [column, cabRow + along]));
  for (let next = open.pop(); next !== undefined; next = open.pop()) {
    const [column = 0, row = 0] = next;
    if (column < 0 || column >= COLUMNS || row < 0 || seen.has(row * COLUMNS + column)) continue;
    seen.add(row * COLUMNS + column);
    if (!fits(column, row)) continue;
    if (row * STEP_PX >= aheadPx + SIGHT.behindPx) return true;
    open.push([column, row - 1], [column - 1, row], [column + 1, row], [column, row + 1]);
  }
  return false;
}
