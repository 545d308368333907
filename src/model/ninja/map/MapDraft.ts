import type { Size } from '../../core/geometry';

/** A code for each cell, row by row. */
export interface Grid extends Size {
  readonly codes: Readonly<Int8Array>;
}

/** A line that starts with `#`: a remark or a setting. */
export interface Comment {
  /** Without the `#`. */
  readonly text: string;
  /** The row that it stands above. */
  readonly row: number;
  /** In the file that it came from, if any. */
  readonly line?: number;
}

/** All that a map file says, whether or not it can be played. */
export interface MapDraft extends Grid {
  readonly comments: readonly Comment[];
}

export function cellsWith({ codes }: Grid, ...wanted: number[]): number[] {
  const cells: number[] = [];
  for (const code of wanted) {
    for (let cell = codes.indexOf(code); cell >= 0; cell = codes.indexOf(code, cell + 1)) cells.push(cell);
  }
  return cells.sort((a, b) => a - b);
}
