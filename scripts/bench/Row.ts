/** One line of the results. */
export interface Row {
  readonly what: string;
  readonly measured: number;
  /** Such as `ms`, `fps` or `x`; none for a count. */
  readonly unit?: string;
  /** What it is set against in the same run, such as `pathfinding: 41 ms`. */
  readonly reference?: string;
  /** Without one, the row only informs. */
  readonly target?: { readonly atLeast: number } | { readonly atMost: number };
}

/** Null for a row with no target. */
export function isMet({ measured, target }: Row): boolean | null {
  if (target === undefined) return null;
  return 'atLeast' in target ? measured >= target.atLeast : measured <= target.atMost;
}

export function tableOf(rows: readonly Row[]): string {
  const heading = ['What', 'Measured', 'Reference', 'Target', 'Result'];
  const lines = [heading, ...rows.map(cellsOf)];
  const widths = heading.map((_, column) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0)));
  const padded = lines.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return padded.map((cells) => cells.join('  ').trimEnd()).join('\n');
}

function cellsOf(row: Row): string[] {
  const { what, measured, unit = '', reference = '', target } = row;
  const amount = (value: number): string => `${Number(value.toFixed(2))} ${unit}`.trim();
  if (target === undefined) return [what, amount(measured), reference];
  const bound = 'atLeast' in target ? `>= ${amount(target.atLeast)}` : `<= ${amount(target.atMost)}`;
  return [what, amount(measured), reference, bound, isMet(row) === true ? 'met' : 'MISSED'];
}
