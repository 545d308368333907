import { readFileSync } from 'node:fs';
import path from 'node:path';
import writeXlsxFile from 'write-excel-file/node';
import { readTable } from '../../src/model/core/levels/readTable';
import { COLUMNS, EXTRA_TABLE_NAMES, TABLE_NAMES } from '../../src/model/cyberion/files/columns';
import { PHRASES } from '../../src/model/cyberion/story/phrases';
import { LIMITS } from '../../src/model/cyberion/tuning';
import { ADVENTURES } from './pictures';

export const TEMPLATE_WORKBOOK = path.join(ADVENTURES, 'template.xlsx');
export const PHRASE_LIST = path.join(ADVENTURES, 'phrases.csv');

const COLUMN_WIDTHS = { least: 9, most: 48 };

/** The authors' workbook, from the same three tables as the template folder. Its other two have only their headings. */
export async function buildTemplate(): Promise<Uint8Array> {
  const tables: (readonly [string, readonly (readonly string[])[]])[] = [
    ...TABLE_NAMES.map((sheet) => [sheet, rowsOf(sheet)] as const),
    ...EXTRA_TABLE_NAMES.map((sheet) => [sheet, [COLUMNS[sheet]]] as const),
  ];
  const sheets = tables.map(([sheet, rows]) => {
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

/** A Setting table with every phrase as the engine words it, for an author to copy and translate. */
export function buildPhraseList(): string {
  const rows = Object.entries(PHRASES).map(
    ([phrase, words]) => `${phrase.replace(/[A-Z]/g, ' $&').toLowerCase()},"${words}"\n`,
  );
  return `Setting,Value\n${rows.join('')}`;
}

function rowsOf(sheet: string): (readonly string[])[] {
  const file = path.join(ADVENTURES, 'template', `${sheet.toLowerCase()}.csv`);
  return readTable(readFileSync(file, 'utf8'), { file, maxRows: LIMITS.tableRows }).map(({ cells }) => cells);
}
