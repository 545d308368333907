import { readFileSync } from 'node:fs';
import path from 'node:path';
import writeXlsxFile from 'write-excel-file/node';
import { readTable } from '../../src/model/core/levels/readTable';
import { TABLE_NAMES } from '../../src/model/cyberion/files/columns';
import { LIMITS } from '../../src/model/cyberion/tuning';
import { ADVENTURES } from './pictures';

export const TEMPLATE_WORKBOOK = path.join(ADVENTURES, 'template.xlsx');

const COLUMN_WIDTHS = { least: 9, most: 48 };

/** The authors' workbook, from the same three tables as the template folder. */
export async function buildTemplate(): Promise<Uint8Array> {
  const sheets = TABLE_NAMES.map((sheet) => {
    const file = path.join(ADVENTURES, 'template', `${sheet.toLowerCase()}.csv`);
    const rows = readTable(readFileSync(file, 'utf8'), { file, maxRows: LIMITS.tableRows }).map(
      ({ cells }) => cells,
    );
    const [headings = [], ...body] = rows;
    const widthOf = (column: number): number =>
      Math.min(
        COLUMN_WIDTHS.most,
        Math.max(COLUMN_WIDTHS.least, ...rows.map((cells) => (cells[column]?.length ?? 0) + 2)),
      );
    return {
      sheet,
      stickyRowsCount: 1,
      columns: headings.map((_, column) => ({ width: widthOf(column) })),
      data: [
        headings.map((value) => ({ value, fontWeight: 'bold' as const })),
        ...body.map((cells) => cells.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell || null))),
      ],
    };
  });
  return writeXlsxFile(sheets).toBuffer();
}
