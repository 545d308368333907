import type { LevelSource, SourceFile } from '../../core/levels/LevelReader';
import { describeAt, errorAt } from '../../core/levels/Place';
import { readText } from '../../core/levels/readText';
import { LIMITS } from '../tuning';
import type { Table, Tables } from './AdventureContent';
import { EXTRA_TABLE_NAMES, namesTable, TABLE_NAMES, usualFileOf, type TableName } from './columns';
import { findExtraTable, lacksHeadings } from './findExtraTable';
import { findTableFiles, hasUsualName } from './findTableFiles';
import { headerOf, tableFrom } from './tableFrom';
import { packagingOf, parseTableFileName } from './tableKinds';
import { tableFromCsv } from './tablesFromCsv';

export interface NamedTables {
  /** What the adventure is called. */
  readonly name: string;
  readonly tables: Tables;
  /** The names of the files that they were read from. */
  readonly parts: readonly string[];
}

export async function readCsvTables(source: LevelSource, warnings: string[]): Promise<NamedTables> {
  const files = await findTableFiles(source, warnings);
  const parts: string[] = [];
  const read = async (table: TableName, file: SourceFile): Promise<Table> => {
    parts.push(file.name);
    const text = await readText(withinLimit(file), 'Save it as CSV UTF-8, or as a workbook.', warnings);
    return tableFromCsv(table, text, hasUsualName(file, table) ? usualFileOf(table) : file.name);
  };
  // A spreadsheet that exports every sheet starts each file's name with the workbook's.
  const prefix = parseTableFileName(files.Scene.name)?.prefix.replace(/[\s_.-]+$/, '');
  const tables: Tables = {
    Scene: await read('Scene', files.Scene),
    Object: await read('Object', files.Object),
    Creature: await read('Creature', files.Creature),
  };
  for (const table of EXTRA_TABLE_NAMES) {
    const file = await findExtraTable(table, files.Scene, source, warnings);
    if (file !== undefined) tables[table] = await read(table, file);
  }
  return { name: prefix || source.folderName, tables, parts };
}

export async function readWorkbookTables(source: SourceFile, warnings: string[]): Promise<NamedTables> {
  const file = source.name;
  const bytes = await withinLimit(source).read();
  if (packagingOf(bytes) === undefined) {
    throw errorAt(
      { file },
      'this is not an .xlsx, .xls or .ods workbook. Open it in a spreadsheet and save it as one.',
    );
  }

  const { Workbook } = await import('./Workbook');
  const workbook = new Workbook(file, bytes);
  const sheetOf = (table: TableName): string => {
    const sheet = workbook.sheetNames.find((name) => namesTable(name, table));
    if (sheet !== undefined) return sheet;
    throw errorAt(
      { file },
      `it has no sheet named ${table}, only ${workbook.sheetNames.join(', ')}. An adventure needs Scene, Object and Creature. Save any other level as CSV.`,
    );
  };
  const extras = EXTRA_TABLE_NAMES.filter((table) =>
    workbook.sheetNames.some((name) => namesTable(name, table)),
  );
  const grids = workbook.gridsOf([...TABLE_NAMES, ...extras].map(sheetOf), warnings);
  const read = (table: TableName): Table =>
    tableFrom(table, `${file}, sheet ${sheetOf(table)}`, grids.get(sheetOf(table)) ?? []);
  const tables: Tables = { Scene: read('Scene'), Object: read('Object'), Creature: read('Creature') };
  for (const table of extras) {
    const grid = grids.get(sheetOf(table)) ?? [];
    // A sheet of that name may be the author's notes.
    const cause = `it was passed over, since ${lacksHeadings(table)}.`;
    if (headerOf(table, grid) !== undefined) tables[table] = read(table);
    else if (grid.length > 0) warnings.push(describeAt({ file: `${file}, sheet ${sheetOf(table)}` }, cause));
  }
  return { name: file.replace(/\.\w+$/, ''), tables, parts: [file] };
}

function withinLimit(file: SourceFile): SourceFile {
  if (file.bytes <= LIMITS.tableMegabytes * 1024 * 1024) return file;
  throw errorAt({ file: file.name }, `it is larger than ${LIMITS.tableMegabytes} MB, which is the limit.`);
}
