// Rectangles of cells, as they are copied, mirrored and pasted.
import type { Rect, Size, Vector } from '../../core/geometry';
import type { Grid } from '../map/MapDraft';
import { CODE } from '../tuning';

export type Axis = 'across' | 'down';

export function floorOf({ width, height }: Size): Grid {
  return { width, height, codes: new Int8Array(width * height).fill(CODE.floor) };
}

export function patchOf(grid: Grid, area: Rect): Grid {
  const { width, height } = area;
  return { width, height, codes: withPatch(floorOf(area), grid, { x: -area.x, y: -area.y }) };
}

/** The grid's codes with the patch laid over them. Whatever hangs over an edge is left out. */
export function withPatch(grid: Grid, patch: Grid, corner: Vector): Int8Array {
  const codes = grid.codes.slice();
  const [left, right] = [Math.max(0, -corner.x), Math.min(patch.width, grid.width - corner.x)];
  for (
    let y = Math.max(0, -corner.y);
    y < Math.min(patch.height, grid.height - corner.y) && left < right;
    y++
  ) {
    const row = patch.codes.subarray(y * patch.width + left, y * patch.width + right);
    codes.set(row, (corner.y + y) * grid.width + corner.x + left);
  }
  return codes;
}

export function mirrored({ width, height, codes }: Grid, axis: Axis): Grid {
  const opposite = (cell: number): number => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return axis === 'across' ? y * width + width - 1 - x : (height - 1 - y) * width + x;
  };
  return { width, height, codes: codes.map((_, cell) => codes[opposite(cell)] ?? CODE.floor) };
}

/** The codes, other than bare floor, that a new size would cut off. */
export function codesBeyond({ width, codes }: Grid, size: Size): Int8Array {
  return codes.filter(
    (code, cell) => code !== CODE.floor && (cell % width >= size.width || cell >= size.height * width),
  );
}
