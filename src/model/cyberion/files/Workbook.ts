// SheetJS is large, so this file is loaded only when a workbook is opened.
import { read, utils, type CellObject, type ParsingOptions, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { unzipSync, zipSync } from 'fflate';
import { describeAt, errorAt } from '../../core/levels/Place';
import { messageOf } from '../../core/messageOf';
import { sumOf } from '../../core/sumOf';
import { cellRecordsOf } from './cellRecordsOf';
import { checkCellCount, checkUnpackedSize, OversizedWorkbook } from './checkWorkbookSize';
import { quietly } from './quietly';
import type { GridRow } from './tableFrom';
import { packagingOf } from './tableKinds';

const CELL_OPTIONS: ParsingOptions = { cellDates: true, UTC: true, cellHTML: false };

/** An .xlsx, .xls or .ods workbook. Whatever goes wrong in reading it is thrown as advice. */
export class Workbook {
  readonly sheetNames: readonly string[];
  private readonly bytes: Uint8Array;
  private readonly isOds: boolean;
  private readonly isBeforeExcel97: boolean;

  constructor(
    private readonly file: string,
    bytes: Uint8Array,
  ) {
    const prepared = this.advising(() =>
      packagingOf(bytes) === 'zip'
        ? { bytes: uncompressed(bytes), isBeforeExcel97: false }
        : cellRecordsOf(bytes),
    );
    this.bytes = prepared.bytes;
    this.isBeforeExcel97 = prepared.isBeforeExcel97;
    const outline = this.advising(() => this.parse({ bookSheets: true }));
    this.sheetNames = outline.SheetNames;
    this.isOds = outline.bookType === 'ods';
  }

  /** The cells of these sheets, as text, by the sheet's name. What other sheets hold does not matter. */
  gridsOf(names: readonly string[], warnings: string[]): Map<string, GridRow[]> {
    return this.advising(() => {
      // A formula with no result comes as a stub. An .ods has no such formula, and may have millions of stubs.
      const book = this.parse({ ...CELL_OPTIONS, sheets: [...names], sheetStubs: !this.isOds });
      if (this.isBeforeExcel97) {
        const cause =
          'it is from before Excel 97, and not Unicode, so letters may be wrong. Save it as .xlsx.';
        warnings.push(describeAt({ file: this.file }, cause));
      }
      const sheets = names.map((name) => ({ name, cells: cellsOf(book.Sheets[name]) }));
      checkCellCount(sumOf(sheets, ({ cells }) => spanOf(cells)));
      for (const { name, cells } of sheets)
        warnings.push(...doubtsAboutFormulas(`${this.file}, sheet ${name}`, cells));
      return new Map(sheets.map(({ name, cells }) => [name, gridOf(cells)]));
    });
  }

  private parse(options: ParsingOptions): WorkBook {
    return quietly(() => read(this.bytes, { ...options, type: 'array' }));
  }

  private advising<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw errorAt(
        { file: this.file },
        error instanceof OversizedWorkbook ? error.message : this.adviceOn(error),
      );
    }
  }

  private adviceOn(error: unknown): string {
    if (/password|encrypt/i.test(messageOf(error))) return 'it has a password. Save a copy of it with none.';
    if (/\.zip$/i.test(this.file)) return 'it is a zip archive. Unpack it, and open what is in it.';
    return 'it is damaged, or is not a workbook. Open it in a spreadsheet and save it again, as .xlsx.';
  }
}

/** SheetJS never returns from an archive that is cut short or garbled, so it gets only what has unpacked soundly. */
function uncompressed(archive: Uint8Array): Uint8Array {
  checkUnpackedSize(archive);
  return zipSync(unzipSync(archive), { level: 0 });
}

interface Cell {
  /** From 1, as is the column. */
  readonly row: number;
  readonly column: number;
  readonly text: string;
  /** A formula that a script wrote, and that no spreadsheet has worked out yet. */
  readonly lacksResult: boolean;
}

/** Those that hold something. Formatting alone can reach to the very edge of a sheet. */
function cellsOf(sheet: WorkSheet | undefined): Cell[] {
  // The library leaves out a sheet that it cannot read.
  if (sheet === undefined) throw new Error('A sheet is damaged.');
  return Object.entries<CellObject>(sheet)
    .filter(([address]) => !address.startsWith('!'))
    .map(([address, cell]) => {
      const { r, c } = utils.decode_cell(address);
      return {
        row: r + 1,
        column: c + 1,
        text: textOf(cell),
        lacksResult: cell.f !== undefined && cell.t === 'z',
      };
    })
    .filter(({ text, lacksResult }) => text !== '' || lacksResult);
}

function textOf({ t: type, v: value, w: shown }: CellObject): string {
  if (type === 'z') return '';
  // As text, `#REF!` is refused by its place. Read as blank, it would silently close a way.
  if (type === 'e') return shown ?? '#N/A';
  // All that is an object is a date, whose JSON starts with its day.
  if (typeof value === 'object' && value !== null) return JSON.stringify(value).slice(1, 11);
  return String(value ?? '')
    .replace(/[\r\u200b\ufeff]/g, '')
    .replace(/\u00a0/g, ' ')
    .trim();
}

/** A grid fills in every gap between cells, so a tiny sheet with one far cell is as absurd as a huge one. */
function spanOf(cells: readonly Cell[]): number {
  const last = (side: 'row' | 'column'): number =>
    cells.reduce((most, cell) => Math.max(most, cell[side]), 0);
  return last('row') * last('column');
}

function doubtsAboutFormulas(file: string, cells: readonly Cell[]): string[] {
  const cause =
    'this formula has no saved result, so it is read as blank. Open the workbook in a spreadsheet and save it.';
  const first = cells.find(({ lacksResult }) => lacksResult);
  return first === undefined ? [] : [describeAt({ file, row: first.row, column: first.column }, cause)];
}

function gridOf(cells: readonly Cell[]): GridRow[] {
  const rows = new Map<number, string[]>();
  for (const { row, column, text } of cells.filter(({ lacksResult }) => !lacksResult)) {
    const texts = rows.get(row) ?? [];
    texts[column - 1] = text;
    rows.set(row, texts);
  }
  return [...rows]
    .sort(([a], [b]) => a - b)
    .map(([row, texts]) => ({ row, cells: Array.from(texts, (text: string | undefined) => text ?? '') }));
}
