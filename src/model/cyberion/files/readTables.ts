import type { LevelSource, SourceFile } from '../../core/levels/LevelReader';
import { describeAt, errorAt } from '../../core/levels/Place';
import { readText } from '../../core/levels/readText';
import { LIMITS } from '../tuning';
import type { Table, Tables } from './AdventureContent';
import {
  EXTRA_TABLE_NAMES,
  namesTable,
  TABLE_NAMES,
  usualFileOf,
  type ExtraTableName,
  type MainTableName,
  type TableName,
} from './columns';
import { findExtraTable } from './findExtraTable';
import { findTableFiles, hasUsualName } from './findTableFiles';
import { tableFrom, type GridRow } from './tableFrom';
import { packagingOf, parseTableFileName } from './tableKinds';
import { gridOfCsv, tableFromCsv } from './tablesFromCsv';
import { whyNotes } from './whyNotes';

export interface NamedTables {
  /** What the adventure is called. */
  readonly name: string;
  readonly tables: Tables;
  /** The names of the files that they were read from. */
  readonly parts: readonly string[];
}

/** A table as it stands in its file or sheet. */
interface Sheet {
  readonly source: string;
  readonly grid: readonly GridRow[];
}

type Sheets = Record<MainTableName, Sheet> & Partial<Record<ExtraTableName, Sheet>>;

export async function readCsvTables(source: LevelSource, warnings: string[]): Promise<NamedTables> {
  const files = await findTableFiles(source, warnings);
  const fileNames = new Map<string, string>();
  const read = async (table: TableName, file: SourceFile): Promise<Sheet> => {
    fileNames.set(table, file.name);
    const text = await readText(withinLimit(file), 'Save it as CSV UTF-8, or as a workbook.', warnings);
    const name = hasUsualName(file, table) ? usualFileOf(table) : file.name;
    return { source: name, grid: gridOfCsv(text, name) };
  };
  // A spreadsheet that exports every sheet starts each file's name with the workbook's.
  const prefix = parseTableFileName(files.Scene.name)?.prefix.replace(/[\s_.-]+$/, '');
  const sheets: Sheets = {
    Scene: await read('Scene', files.Scene),
    Object: await read('Object', files.Object),
    Creature: await read('Creature', files.Creature),
  };
  for (const table of EXTRA_TABLE_NAMES) {
    const file = await findExtraTable(table, files.Scene, source, warnings);
    if (file !== undefined) sheets[table] = await read(table, file);
  }
  const tables = tablesOf(sheets, tableFromCsv, warnings);
  const parts = [...fileNames].filter(([table]) => table in tables).map(([, name]) => name);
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
  const read = (table: TableName): Sheet => ({
    source: `${file}, sheet ${sheetOf(table)}`,
    grid: grids.get(sheetOf(table)) ?? [],
  });
  const sheets: Sheets = { Scene: read('Scene'), Object: read('Object'), Creature: read('Creature') };
  for (const table of extras) if (read(table).grid.length > 0) sheets[table] = read(table);
  return { name: file.replace(/\.\w+$/, ''), tables: tablesOf(sheets, tableFrom, warnings), parts: [file] };
}

function tablesOf(sheets: Sheets, toTable: typeof tableFrom, warnings: string[]): Tables {
  const extras: Pick<Tables, ExtraTableName> = {};
  for (const table of EXTRA_TABLE_NAMES) {
    const sheet = sheets[table];
    if (sheet === undefined) continue;
    const cause = whyNotes(table, sheet.grid);
    if (cause === undefined) extras[table] = toTable(table, sheet.source, sheet.grid, true);
    else warnings.push(describeAt({ file: sheet.source }, `it was passed over, since ${cause}.`));
  }
  const read = (table: MainTableName): Table =>
    toTable(table, sheets[table].source, sheets[table].grid, Object.keys(extras).length > 0);
  return { Scene: read('Scene'), Object: read('Object'), Creature: read('Creature'), ...extras };
}

function withinLimit(file: SourceFile): SourceFile {
  if (file.bytes <= LIMITS.tableMegabytes * 1024 * 1024) return file;
  throw errorAt({ file: file.name }, `it is larger than ${LIMITS.tableMegabytes} MB, which is the limit.`);
}
