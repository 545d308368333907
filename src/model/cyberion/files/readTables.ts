import { decodeText } from '../../core/levels/decodeText';
import type { LevelSource, SourceFile } from '../../core/levels/LevelReader';
import { errorAt } from '../../core/levels/Place';
import { LIMITS } from '../tuning';
import type { Table, Tables } from './AdventureContent';
import { namesTable, type TableName } from './columns';
import { readSheets } from './readSheets';
import { tableFrom } from './tableFrom';
import { tablesFromCsv } from './tablesFromCsv';

export const WORKBOOK_NAME = /\.xlsx?$/i;

/** How the files of Excel 97 to 2003 begin. So does a workbook with a password. */
const BINARY_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

export function holdsTable(file: SourceFile, table: TableName): boolean {
  return file.name.toLowerCase() === `${table.toLowerCase()}.csv`;
}

export async function readCsvTables({ folderName, files }: LevelSource): Promise<Tables> {
  const textOf = async (table: TableName): Promise<string> => {
    const file = files.find((candidate) => holdsTable(candidate, table));
    if (file !== undefined) return decodeText(await readWithinLimit(file));
    const name = `${table.toLowerCase()}.csv`;
    throw errorAt(
      { file: folderName },
      `it has no ${name}. An adventure needs scene.csv, object.csv and creature.csv.`,
    );
  };
  return tablesFromCsv({
    Scene: await textOf('Scene'),
    Object: await textOf('Object'),
    Creature: await textOf('Creature'),
  });
}

export async function readWorkbookTables(workbook: SourceFile): Promise<Tables> {
  const file = workbook.name;
  const bytes = await readWithinLimit(workbook);
  const isZip = decodeText(bytes.subarray(0, 2)) === 'PK';
  if (BINARY_SIGNATURE.every((byte, at) => bytes[at] === byte) || (/\.xls$/i.test(file) && !isZip)) {
    throw errorAt(
      { file },
      'this is an old .xls workbook, or one with a password. Save it as .xlsx, with none.',
    );
  }
  if (!isZip)
    throw errorAt({ file }, 'this is not an .xlsx workbook. Open it in a spreadsheet and save it as one.');

  const sheets = await readSheets(bytes, file);
  const tableNamed = (table: TableName): Table => {
    const sheet = sheets.find(({ name }) => namesTable(name, table));
    if (sheet !== undefined) return tableFrom(table, `${file}, sheet ${sheet.name}`, sheet.grid);
    const names = sheets.map(({ name }) => name).join(', ');
    throw errorAt(
      { file },
      `it has no sheet named ${table}, only ${names}. It needs Scene, Object and Creature.`,
    );
  };
  return { Scene: tableNamed('Scene'), Object: tableNamed('Object'), Creature: tableNamed('Creature') };
}

async function readWithinLimit(file: SourceFile): Promise<Uint8Array> {
  if (file.bytes <= LIMITS.tableMegabytes * 1024 * 1024) return file.read();
  throw errorAt({ file: file.name }, `it is larger than ${LIMITS.tableMegabytes} MB, which is the limit.`);
}
