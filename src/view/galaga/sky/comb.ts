export interface CombCell {
  /** From 0 at the middle of a cell to 1 on its wall. */
  readonly rim: number;
  readonly column: number;
  readonly row: number;
}

/** The cell of a honeycomb that a pixel lies in. Its rows repeat every `2 * rowPx` downward. */
export function combCellAt(x: number, y: number, widthPx: number, rowPx = 0.866 * widthPx): CombCell {
  const cellIn = (row: number): CombCell => {
    const shift = (row & 1) / 2;
    const column = Math.round(x / widthPx - shift);
    const across = Math.abs(x / widthPx - shift - column);
    const down = Math.abs(y / rowPx - row);
    return { rim: Math.max(2 * across, across + 1.5 * down), column, row };
  };
  const [above, below] = [cellIn(Math.floor(y / rowPx)), cellIn(Math.floor(y / rowPx) + 1)];
  return above.rim < below.rim ? above : below;
}
