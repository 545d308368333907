import type { TableRow } from '../../core/levels/readTable';

/** A row that is no data: a comment, a setting, a title or a note. */
export interface Remark {
  /** From its `#` or `//`, if it has one. */
  readonly text: string;
  /** As a spreadsheet numbers it. */
  readonly row: number;
  readonly line?: number;
}

const COMMENT = /^(#|\/\/)/;

/** A spreadsheet may have put an empty column, or each row's number, before a comment. */
export function isComment({ cells }: TableRow): boolean {
  return COMMENT.test(textCellsOf(cells)[0] ?? '');
}

/** A comment is taken from its line as it was typed, since its commas and spaces part no cells. */
export function remarkOf(source: TableRow, typed = ''): Remark {
  const { cells, row, line } = source;
  const isWhole = COMMENT.test(typed) && !typed.includes('"');
  const words = isComment(source) ? textCellsOf(cells) : cells;
  const text = isWhole ? withoutPadding(typed) : words.filter((cell) => cell !== '').join(', ');
  return { text, row, line };
}

function textCellsOf(cells: readonly string[]): readonly string[] {
  const first = cells.findIndex((cell) => !/^\d*$/.test(cell));
  return cells.slice(Math.max(0, first));
}

/** A spreadsheet fills each row out to the width of the longest. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && ',;|\t '.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
