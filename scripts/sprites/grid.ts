import { CLEAR } from './legend';

/** One frame: rows of equal length, a character a pixel. */
export type Grid = readonly string[];

/** Which character becomes which. */
export type Swaps = ReadonlyMap<string, string>;

export function recoloured(grid: Grid, swaps: Swaps): Grid {
  return grid.map((row) => row.replace(/./g, (pixel) => swaps.get(pixel) ?? pixel));
}

export function flipped(grid: Grid): Grid {
  return grid.map((row) => row.split('').reverse().join(''));
}

/** Completes a left half. `shade` darkens the new half, so that the light still comes from the left. */
export function mirrored(grid: Grid, sharedColumns: number, shade: Swaps): Grid {
  const right = recoloured(flipped(grid), shade);
  return grid.map((row, y) => row + right[y]?.slice(sharedColumns));
}

/** Grows the frame by a pixel on each side and draws a line around everything in it. */
export function outlined(grid: Grid, line: string): Grid {
  const blank = CLEAR.repeat(grid[0]?.length ?? 0);
  const padded = [blank, ...grid, blank].map((row) => CLEAR + row + CLEAR);
  const solid = (x: number, y: number): boolean => (padded[y]?.[x] ?? CLEAR) !== CLEAR;
  const touches = (x: number, y: number): boolean =>
    solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
  return padded.map((row, y) =>
    row.replace(/./g, (pixel, x: number) => (pixel === CLEAR && touches(x, y) ? line : pixel)),
  );
}
