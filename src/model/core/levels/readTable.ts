import Papa from 'papaparse';
import { guessSeparator } from './guessSeparator';
import { errorAt } from './Place';

export interface TableRow {
  /** As a spreadsheet numbers it, empty rows included. */
  readonly row: number;
  /** Where it starts in the text. It runs ahead of `row` once a quoted cell has held a line break. */
  readonly line: number;
  /** Trimmed, with no empty cells at the end. Never empty. */
  readonly cells: readonly string[];
}

export interface TableOptions {
  /** For messages. */
  readonly file: string;
  /** Reading stops with a refusal at the first row too many. */
  readonly maxRows: number;
  /** Room beyond the limit for titles and headers. The caller then counts its own rows of data. */
  readonly spareRows?: number;
}

/** No spreadsheet is larger, even counting its empty rows and cells. Going on would only stall the game. */
const SHEET = { rows: 1_048_576, columns: 16_384 };

/** Excel's way to name the separator, on the first line. */
const SEPARATOR_LINE = /^"?sep=([^\n"])"?[,;\t| ]*(?=\n|$)/i;

/**
 * Splits decoded text into rows, however an editor or a spreadsheet has saved it. Empty rows are dropped.
 * Throws, with the place and the cause, on a broken quote, on a file that is not text, and over the limit.
 */
export function readTable(source: string, { file, maxRows, spareRows = 0 }: TableOptions): TableRow[] {
  const tidied = tidy(source);
  if (tidied.includes('\0')) throw errorAt({ file }, 'this is not a text file. Save it as CSV.');
  const body = tidied.replace(SEPARATOR_LINE, '');
  const delimiter = SEPARATOR_LINE.exec(tidied)?.[1] ?? guessSeparator(body);
  const text = closeUpQuotes(body, delimiter);

  const rows: TableRow[] = [];
  let row = 1;
  let line = 1;
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    // Fast mode splits the whole text first, which would put off refusing a huge one.
    fastMode: false,
    step({ data, errors }) {
      if (errors.length > 0) {
        const column = data.findIndex((cell) => /["\n]/.test(cell)) + 1 || data.length;
        throw errorAt(
          { file, row, line, column },
          'a quotation mark opens this cell, but none ends it. Inside quotes, write " as "".',
        );
      }
      if (row > SHEET.rows) throw tooManyRows(file, maxRows);
      if (data.length > SHEET.columns) throw errorAt({ file, row, line }, 'it has far too many columns.');
      const cells = data.map((cell) => cell.trim());
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > 0 && rows.push({ row, line, cells }) > maxRows + spareRows) {
        throw tooManyRows(file, maxRows);
      }
      row++;
      line += data.join('').split('\n').length;
    },
  });
  return rows;
}

/** The text's lines as they were typed. A row's `line`, less one, is its place among them. */
export function linesOf(source: string): string[] {
  return tidy(source).split('\n');
}

export function tooManyRows(file: string, maxRows: number): Error {
  return errorAt({ file }, `it has more than ${maxRows.toLocaleString('en')} rows, which is the limit.`);
}

/** One kind of line end and one kind of space, and none of the marks that cannot be seen. */
function tidy(text: string): string {
  const unmarked = text
    .replace(/\r\r\n|\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00a0\u2007\u2009\u202f]/g, ' ')
    .replace(/[\ufeff\u200b\u2060]/g, '');
  // Old tools end a file with Ctrl+Z, or pad it with zeros.
  let end = unmarked.length;
  while (end > 0 && '\0\u001a\n '.includes(unmarked.charAt(end - 1))) end--;
  return unmarked.slice(0, end);
}

/** People type `a, "b, c"`, but a parser sees a quote only at the very start of a cell. */
function closeUpQuotes(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  const separator = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(new RegExp(`(?<=^|${separator}) {0,80}("[^"]*(?:""[^"]*){0,1000}")`, 'gm'), '$1');
}
