import { errorAt, quoted } from '../../core/levels/Place';
import { tooManyRows } from '../../core/levels/readTable';
import { LIMITS } from '../tuning';
import type { Table } from './AdventureContent';
import { columnsRead, KEY_HEADINGS, plainName, type TableName } from './columns';

/** A row that is not empty, numbered as a spreadsheet shows it. */
export interface GridRow {
  readonly row: number;
  readonly cells: readonly string[];
}

const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map([['color', 'colour']]);

/** Finds the columns by name. Titles above the headings, comments, totals, and headings given again are passed over. */
export function tableFrom(
  name: TableName,
  source: string,
  grid: readonly GridRow[],
  hasExtraTable: boolean,
): Table {
  const [first] = grid;
  if (first === undefined) return { source, columns: {}, strays: [], rows: [] };
  const header = headerOf(name, grid);
  if (header === undefined) {
    throw errorAt(
      { file: source, row: first.row },
      `the table needs a row of headings, with ${KEY_HEADINGS[name].join(' and ')} among them.`,
    );
  }

  const columns = columnsOf(columnsRead(name, hasExtraTable), source, header);
  const rows = grid
    .filter(
      (line) =>
        line.row > header.row &&
        !isHeader(name, line) &&
        !isComment(line, columns) &&
        !isTotal(line, columns),
    )
    .map(({ row, cells }) => ({ row, cells: cellsOf(cells, columns) }))
    .filter(({ cells }) => Object.keys(cells).length > 0);
  if (rows.length > LIMITS.tableRows) throw tooManyRows(source, LIMITS.tableRows);
  const strays = header.cells.filter(
    (cell, index) => cell !== '' && !Object.values(columns).includes(index + 1),
  );
  return { source, columns, strays, rows };
}

export function headerOf(name: TableName, grid: readonly GridRow[]): GridRow | undefined {
  return grid.find((line) => isHeader(name, line));
}

function isHeader(name: TableName, { cells }: GridRow): boolean {
  return KEY_HEADINGS[name].every((heading) =>
    cells.some((cell) => cell.length < 12 && plainName(cell) === heading.toLowerCase()),
  );
}

/** A row that starts with a colour or a name such as `#1 fan` still has its id, and `#REF!` is an error to report. */
function isComment({ cells }: GridRow, { Id = 1 }: Table['columns']): boolean {
  return /^(#(?![A-Z/0]+[!?]?$)|\/\/|```)/.test(cells[0] ?? '') && !/^\d+$/.test(cells[Id - 1] ?? '');
}

/** A spreadsheet can add a row of totals to any table. */
function isTotal({ cells }: GridRow, { Id = 1, When }: Table['columns']): boolean {
  // A line may be said by someone called Total.
  return (
    /^totals?$/.test(plainName(cells[Id - 1] ?? '')) &&
    (When === undefined || !/\p{L}/u.test(cells[When - 1] ?? ''))
  );
}

function columnsOf(wanted: readonly string[], file: string, { row, cells }: GridRow): Table['columns'] {
  const columns: Table['columns'] = {};
  for (const [index, cell] of cells.entries()) {
    const spelling = OTHER_SPELLINGS.get(plainName(cell)) ?? plainName(cell);
    const column = wanted.find((known) => plainName(known) === spelling);
    if (column === undefined) continue;
    if (column in columns) {
      throw errorAt(
        { file, row, column: index + 1 },
        `column ${columns[column]} is also headed ${quoted(column)}.`,
      );
    }
    columns[column] = index + 1;
  }
  return columns;
}

function cellsOf(cells: readonly string[], columns: Table['columns']): Record<string, string> {
  const named = Object.entries(columns).map(([column, at]) => [column, cells[at - 1] ?? ''] as const);
  return Object.fromEntries(
    named.filter(([, text]) => text !== '').map(([key, text]) => [key, text.normalize()]),
  );
}
