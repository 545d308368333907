import { describeAt, errorAt, quoted } from '../../core/levels/Place';
import { looksLikeNumber } from '../../core/levels/readNumber';
import { linesOf, readTable, tooManyRows, type TableRow } from '../../core/levels/readTable';
import { ROUTE_LIMITS } from '../tuning';
import { isComment, remarkOf, type Remark } from './Remark';
import { RouteRow } from './RouteRow';

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** What one of the two route files holds. */
export interface RowFormat<Kind extends string, Field extends string> {
  /** The words that a row may begin with, each with its last field. */
  readonly kinds: Readonly<Record<Kind, NoInfer<Field>>>;
  /** The columns after that word, in their usual order. */
  readonly fields: readonly Field[];
  /** Other words for a kind, in small letters alone. */
  readonly synonyms: Readonly<Record<string, NoInfer<Kind>>>;
}

export interface RouteTable<Kind extends string, Field extends string> {
  readonly rows: readonly RouteRow<Kind, Field>[];
  /** Every other row but the header, in order. */
  readonly remarks: readonly Remark[];
  /** Where it has one. */
  readonly headerRow: number | undefined;
}

/** Titles, headers and comments do not count toward the limit. */
const SPARE_ROWS = 1000;

/** Finds the rows of data among a file's titles, headers and comments, wherever its columns begin. */
export function readRows<Kind extends string, Field extends string>(
  { name: file, text }: TextFile,
  format: RowFormat<Kind, Field>,
  warnings: string[],
): RouteTable<Kind, Field> {
  const kindOf = kindFinder(format);
  const isKind = (cell: string): boolean => kindOf(cell) !== undefined;
  const table: TableRow[] = [];
  const others: TableRow[] = [];
  for (const source of readTable(text, { file, maxRows: ROUTE_LIMITS.rows, spareRows: SPARE_ROWS })) {
    const [first = ''] = source.cells;
    if (!/^(#|\/\/|```)/.test(first) || source.cells.some(isKind)) table.push(unpacked(source, isKind));
    else if (isComment(source)) others.push(source);
  }

  const isData = ({ cells }: TableRow): boolean => cells.some(isKind) && cells.some(looksLikeNumber);
  const firstData = table.find(isData);
  const kindColumn = firstData?.cells.findIndex(isKind) ?? 0;
  const above = table.slice(0, firstData && table.indexOf(firstData));
  const header = above.findLast(({ cells }) =>
    format.fields.slice(0, 2).every((field) => indexIn(cells, field) >= 0),
  );
  const columns = columnsOf(format.fields, header?.cells ?? [], kindColumn);
  const columnOf = (field: Field): number => columns[format.fields.indexOf(field)] ?? 0;

  const rows: RouteRow<Kind, Field>[] = [];
  for (const source of table) {
    const { cells, row, line } = source;
    const word = cells[kindColumn] ?? '';
    const kind = kindOf(word);
    const place = { file, row, line, column: kindColumn + 1 };
    const isAbove = row < (firstData?.row ?? Infinity);
    if (kind !== undefined && !(isAbove && cells.length === 1)) {
      const data = new RouteRow(kind, file, source, kindColumn, columnOf);
      data.expectNothingAfter(format.kinds[kind], header?.cells.length ?? 0);
      rows.push(data);
    } else if (cells.join() === header?.cells.join() || (isAbove && isNumberedHeader(cells))) {
      continue;
    } else if (isComment(source) && !isData(source)) {
      others.push(source);
    } else if (
      cells.filter(looksLikeNumber).length >= 2 &&
      !isNumberedHeader(cells) &&
      plain(word) !== 'total'
    ) {
      throw errorAt(place, `${quoted(word)} is not one of ${Object.keys(format.kinds).join(', ')}.`);
    } else {
      const cause = `${quoted(cells.join(' '))} was taken for a note, and skipped.`;
      if (!isAbove) warnings.push(describeAt({ file, row, line }, cause));
      others.push(source);
    }
  }
  if (rows.length > ROUTE_LIMITS.rows) throw tooManyRows(file, ROUTE_LIMITS.rows);
  const lines = others.length === 0 ? [] : linesOf(text);
  const remarks = others.sort((a, b) => a.row - b.row).map((row) => remarkOf(row, lines[row.line - 1]));
  return { rows, remarks, headerRow: header?.row };
}

/** So that `Invincible power` is `INVINCIBLE_POWER`, and `End X` is `endX`. */
export function plain(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\([^()]*\)|[\s_'‘’“”.:*-]/g, '');
}

export function kindFinder<Kind extends string>({
  kinds,
  synonyms,
}: RowFormat<Kind, string>): (cell: string) => Kind | undefined {
  const names = Object.keys(kinds) as Kind[];
  const known = new Map([...names.map((kind) => [plain(kind), kind] as const), ...Object.entries(synonyms)]);
  return (cell) => known.get(plain(cell));
}

/** A whole row in one cell: typed with spaces, or opened in a spreadsheet that expected another separator. */
function unpacked(source: TableRow, isKind: (cell: string) => boolean): TableRow {
  if (source.cells.length > 1) return source;
  const [text = ''] = source.cells;
  const cells = text
    .split([';', ',', '\t'].find((mark) => text.includes(mark)) ?? /\s+/)
    .map((cell) => cell.trim());
  return isKind(cells[0] ?? '') && cells.filter(looksLikeNumber).length >= 2 ? { ...source, cells } : source;
}

function indexIn(header: readonly string[], field: string): number {
  const names = [plain(field), `${plain(field)}frame`, plain(field).replace(/^has/, '')];
  return header.findIndex((cell) => names.includes(plain(cell)));
}

/** Where the header names a field, that is its column. Any other follows the field before it. */
function columnsOf(fields: readonly string[], header: readonly string[], kindColumn: number): number[] {
  let previous = kindColumn;
  return fields.map((field) => {
    const named = indexIn(header, field);
    previous = named < 0 ? previous + 1 : named;
    return previous;
  });
}

/** Data tools head unnamed columns 0, 1, 2 and so on. */
function isNumberedHeader(cells: readonly string[]): boolean {
  return cells.filter((cell) => cell !== '').every((cell, index) => cell === String(index));
}
