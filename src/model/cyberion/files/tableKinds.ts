// What a file is to an adventure, by its content and by its name.
import {
  columnsRead,
  EXTRA_TABLE_NAMES,
  KEY_HEADINGS,
  plainName,
  TABLE_NAMES,
  type ExtraTableName,
  type MainTableName,
  type TableName,
} from './columns';

/** How workbooks begin: .xlsx and .ods as a zip archive; .xls, and an .xlsx with a password, as a compound file. */
const SIGNATURES = { zip: [0x50, 0x4b, 0x03, 0x04], compound: [0xd0, 0xcf, 0x11, 0xe0] } as const;

const TABLE_WORD = new RegExp(`^(.*)(${TABLE_NAMES.join('|')})s?(?!\\p{L})(.*)$`, 'iu');

export function packagingOf(bytes: Uint8Array): keyof typeof SIGNATURES | undefined {
  return (['zip', 'compound'] as const).find((kind) =>
    SIGNATURES[kind].every((byte, at) => bytes[at] === byte),
  );
}

/** The row of headings in a table's text, each as its plain name. */
export function headingsIn(text: string, table: TableName = 'Scene'): string[] | undefined {
  return text
    .split(/[\r\n]/)
    .map((line) => line.split(/[,;\t|]/).map(plainName))
    .find((cells) => KEY_HEADINGS[table].every((heading) => cells.includes(plainName(heading))));
}

/** The table that has the most of these columns, if one has more than either other. */
export function tableHeadedBy(headings: readonly string[]): MainTableName | undefined {
  const [best, next] = TABLE_NAMES.map((table) => ({
    table,
    shared: columnsRead(table, false).filter((column) => headings.includes(plainName(column))).length,
  })).sort((a, b) => b.shared - a.shared);
  return best?.shared === next?.shared ? undefined : best?.table;
}

export interface TableFileName {
  readonly table: MainTableName;
  /** What comes before the table's word. */
  readonly prefix: string;
  /** The rest of the name, which the three tables of one adventure share. */
  readonly family: string;
}

/** `story - Scenes (2).csv` is a Scene table of the family `story - * (2).csv`. */
export function parseTableFileName(name: string): TableFileName | undefined {
  const [, prefix = '', word = '', suffix = ''] = TABLE_WORD.exec(name) ?? [];
  const table = TABLE_NAMES.find((known) => plainName(known) === plainName(word));
  return table && { table, prefix, family: `${prefix}*${suffix}`.toLowerCase() };
}

/** The family of a file that is named as a Line or a Setting table. `outline.csv` is not. */
export function extraFamilyOf(name: string, table: ExtraTableName): string | undefined {
  const [, prefix, suffix] = new RegExp(`^(.*)(?<!\\p{L})${table}s?(?!\\p{L})(.*)$`, 'iu').exec(name) ?? [];
  return prefix === undefined ? undefined : `${prefix}*${suffix}`.toLowerCase();
}

export function isExtraTable(text: string): boolean {
  return EXTRA_TABLE_NAMES.some((table) => headingsIn(text, table) !== undefined);
}
