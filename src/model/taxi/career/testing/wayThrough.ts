import type { Night } from '../Night';
import { CAB, SIGHT } from '../tuning';

const STEP_PX = 4;
const COLUMNS = Math.floor((CAB.maxX - CAB.minX) / STEP_PX) + 1;
const ROWS = (SIGHT.aheadPx + SIGHT.behindPx) / STEP_PX;

/**
 * Freezes the traffic, and floods every place that the cab would fit, from the foot of the screen to its top.
 * It knows nothing of lanes, so it checks the traffic's rule rather than repeating it.
 */
export function hasWayThrough({ cab, traffic }: Night) {
  const solid = traffic.obstacles.filter(({ isSolid, kind }) => isSolid && kind !== 'chaser');
  const fits = (column: number, row: number) =>
    solid.every(
      ({ x, y, width, length }) =>
        Math.abs(cab.y + SIGHT.behindPx - row * STEP_PX - y) >= (length + CAB.length) / 2 ||
        Math.abs(CAB.minX + column * STEP_PX - x) >= (width + CAB.width) / 2,
    );
  const seen = new Set<number>();
  const open = Array.from({ length: COLUMNS }, (_, column) => [column, 0]);
  for (let next = open.pop(); next !== undefined; next = open.pop()) {
    const [column = 0, row = 0] = next;
    if (column < 0 || column >= COLUMNS || row < 0 || seen.has(row * COLUMNS + column)) continue;
    seen.add(row * COLUMNS + column);
    if (!fits(column, row)) continue;
    if (row >= ROWS) return true;
    open.push([column, row - 1], [column - 1, row], [column + 1, row], [column, row + 1]);
  }
  return false;
}
