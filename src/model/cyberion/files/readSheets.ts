import { strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { errorAt } from '../../core/levels/Place';
import { messageOf } from '../../core/messageOf';
import { LIMITS } from '../tuning';
import type { GridRow } from './tableFrom';
import { OversizedWorkbook, unpackWorkbook } from './unpackWorkbook';

interface Sheet {
  readonly name: string;
  readonly grid: readonly GridRow[];
}

/** Cells and rows that hold only formatting, which can reach to the very edge of a sheet. */
const EMPTY_CELL = /<(?:\w+:)?c r="\w+"[^<>]*\/>/g;
const EMPTY_ROW = /<(?:\w+:)?row r="\d+"[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g;
/** The library reads `#REF!` as blank, which would silently close a way. As text it is refused by its place. */
const ERROR_CELL = / t="e"/g;
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)["']/g;

/** Every sheet of an .xlsx workbook, as text. */
export async function readSheets(archive: Uint8Array, file: string): Promise<Sheet[]> {
  try {
    const parts = withoutEmptyCells(unpackWorkbook(archive));
    // The library sets no limit, and inflates large parts in a worker, which the page forbids. So it gets them stored.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      grid: data
        .map((cells, index) => ({ row: index + 1, cells: cells.map(textOf) }))
        .filter(({ cells }) => cells.some((cell) => cell !== '')),
    }));
  } catch (error) {
    if (error instanceof OversizedWorkbook) throw errorAt({ file }, error.message);
    throw errorAt({ file }, `it is damaged, or is not an .xlsx workbook (${messageOf(error)}).`);
  }
}

/** The library fills in every gap between cells, so a tiny sheet with one far cell is as absurd as a huge one. */
function withoutEmptyCells(parts: Record<string, Uint8Array>): Record<string, Uint8Array> {
  let cellsSpanned = 0;
  for (const [name, bytes] of Object.entries(parts)) {
    const xml = strFromU8(bytes);
    if (!xml.includes('sheetData')) continue;
    const trimmed = xml.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '').replace(ERROR_CELL, ' t="str"');
    cellsSpanned += spanOf(trimmed);
    parts[name] = strToU8(trimmed);
  }
  if (cellsSpanned <= LIMITS.workbookCells) return parts;
  throw new OversizedWorkbook(
    `its sheets span more than ${LIMITS.workbookCells.toLocaleString('en')} cells, which is the limit. Look for a stray cell far from the tables.`,
  );
}

function spanOf(sheet: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = '', digits] of sheet.matchAll(ADDRESS)) {
    const column = letters.split('').reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

function textOf(cell: unknown): string {
  if (typeof cell === 'string')
    return cell
      .replace(/_x000D_|[\r\u200b\ufeff]/g, '')
      .replace(/\u00a0/g, ' ')
      .trim();
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell);
  // All that is left is a date, whose JSON starts with its day.
  return cell === null ? '' : JSON.stringify(cell).slice(1, 11);
}
