import { errorAt } from '../../core/levels/Place';
import { readTable } from '../../core/levels/readTable';
import { LIMITS } from '../tuning';
import type { Table, Tables } from './AdventureContent';
import { usualFileOf, type ExtraTableName, type MainTableName, type TableName } from './columns';
import { headerOf, tableFrom } from './tableFrom';

export type CsvTexts = Readonly<Record<MainTableName, string> & Partial<Record<ExtraTableName, string>>>;

export function tablesFromCsv(texts: CsvTexts): Tables {
  return {
    Scene: tableFromCsv('Scene', texts.Scene),
    Object: tableFromCsv('Object', texts.Object),
    Creature: tableFromCsv('Creature', texts.Creature),
    ...(texts.Line !== undefined && { Line: tableFromCsv('Line', texts.Line) }),
    ...(texts.Setting !== undefined && { Setting: tableFromCsv('Setting', texts.Setting) }),
  };
}

export function tableFromCsv(name: TableName, text: string, file = usualFileOf(name)): Table {
  const grid = readTable(text, { file, maxRows: LIMITS.tableRows, spareRows: LIMITS.headingRows });
  const table = tableFrom(name, file, grid);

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
