import { errorAt } from '../../core/levels/Place';
import { readTable } from '../../core/levels/readTable';
import { LIMITS } from '../tuning';
import type { Table, Tables } from './AdventureContent';
import { usualFileOf, type ExtraTableName, type MainTableName, type TableName } from './columns';
import { headerOf, tableFrom, type GridRow } from './tableFrom';

export type CsvTexts = Readonly<Record<MainTableName, string> & Partial<Record<ExtraTableName, string>>>;

export function tablesFromCsv(texts: CsvTexts): Tables {
  const hasExtraTable = texts.Line !== undefined || texts.Setting !== undefined;
  const read = (name: TableName, text: string): Table =>
    tableFromCsv(name, usualFileOf(name), gridOfCsv(text, usualFileOf(name)), hasExtraTable);
  return {
    Scene: read('Scene', texts.Scene),
    Object: read('Object', texts.Object),
    Creature: read('Creature', texts.Creature),
    ...(texts.Line !== undefined && { Line: read('Line', texts.Line) }),
    ...(texts.Setting !== undefined && { Setting: read('Setting', texts.Setting) }),
  };
}

export function gridOfCsv(text: string, file: string): readonly GridRow[] {
  return readTable(text, { file, maxRows: LIMITS.tableRows, spareRows: LIMITS.headingRows });
}

export function tableFromCsv(
  name: TableName,
  file: string,
  grid: readonly GridRow[],
  hasExtraTable: boolean,
): Table {
  const table = tableFrom(name, file, grid, hasExtraTable);

  // A comma in a text that has no quotes pushes every later cell into the wrong column.
  const width = headerOf(name, grid)?.cells.length ?? 0;
  const spilt = grid.find(
    ({ row, cells }) => cells.length > width && table.rows.some((kept) => kept.row === row),
  );
  if (spilt === undefined) return table;
  throw errorAt(
    { file, row: spilt.row, column: spilt.cells.length },
    'this cell has no heading. If a text in the row holds a comma, put that text in quotes.',
  );
}
