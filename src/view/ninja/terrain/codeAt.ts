import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Grid } from '../../../model/ninja/map/MapDraft';

/** Undefined beyond the map's edge. */
export function codeAt({ width, height, codes }: ReadOnly<Grid>, x: number, y: number): number | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? codes[y * width + x] : undefined;
}

/** Whether the four cells that meet at the top left corner of this one all have the code. */
export function isAmid(grid: ReadOnly<Grid>, x: number, y: number, code: number): boolean {
  return (
    codeAt(grid, x, y) === code &&
    codeAt(grid, x - 1, y) === code &&
    codeAt(grid, x, y - 1) === code &&
    codeAt(grid, x - 1, y - 1) === code
  );
}
