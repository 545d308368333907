/** Every column that the game reads. Others are the author's own, and are left alone. */
// prettier-ignore
export const COLUMNS = {
  Scene: [
    'Id', 'Name', 'Description', 'North', 'East', 'South', 'West', 'Open', 'Have', 'Otherwise',
    'AtNorth', 'AtEast', 'AtSouth', 'AtWest', 'Ending', 'Region', 'Sky', 'Rest', 'Intro',
    'Outcome', 'Checkpoint', 'Backdrop',
  ],
  Object: [
    'Id', 'Name', 'Description', 'Place', 'Appearance', 'Strength', 'KillFrom', 'KillTo', 'Colour', 'Resource',
    'At',
  ],
  Creature: [
    'Id', 'Name', 'Place', 'Where', 'Resource', 'Energy', 'Strength', 'Attack',
    'Answer', 'Get', 'Give', 'Say', 'After', 'Fall', 'Tell', 'Feint',
  ],
  Line: [
    'Who', 'When', 'With', 'If', 'Reply', 'Text', 'Ask', 'Set', 'Give', 'Take', 'Open', 'Solve', 'Picture', 'Go',
  ],
  Setting: ['Setting', 'Value'],
} as const;

/**
 * These came with the Line and Setting tables, and are read only beside one of those. An adventure of three tables
 * may be older than they are, and keep its notes under any of these headings.
 */
const LATER_COLUMNS: readonly string[] = ['Outcome', 'Checkpoint', 'Backdrop', 'At', 'Tell', 'Feint'];

/** The columns whose cells the player reads. */
// prettier-ignore
export const TEXT_COLUMNS: readonly string[] = [
  'Name', 'Description', 'Otherwise', 'Ending', 'Region', 'Rest', 'Intro', 'Answer', 'Say', 'After', 'Fall',
  'Tell', 'Feint', 'Reply', 'Text', 'Value',
];

export type TableName = keyof typeof COLUMNS;
export type Column<Table extends TableName> = (typeof COLUMNS)[Table][number] | 'Id' | 'Name';

/** The tables that every adventure has. */
export const TABLE_NAMES = ['Scene', 'Object', 'Creature'] as const satisfies readonly TableName[];
export type MainTableName = (typeof TABLE_NAMES)[number];

export const EXTRA_TABLE_NAMES = ['Line', 'Setting'] as const satisfies readonly TableName[];
export type ExtraTableName = (typeof EXTRA_TABLE_NAMES)[number];

/** A table's row of headings is the one that has both of these. */
export const KEY_HEADINGS: Readonly<Record<TableName, readonly [string, string]>> = {
  Scene: ['Id', 'Name'],
  Object: ['Id', 'Name'],
  Creature: ['Id', 'Name'],
  Line: ['When', 'Text'],
  Setting: ['Setting', 'Value'],
};

/** The columns that are read in an adventure that has a Line or a Setting table, or in one that has neither. */
export function columnsRead(table: TableName, hasExtraTable: boolean): readonly Column<TableName>[] {
  return COLUMNS[table].filter((column) => hasExtraTable || !LATER_COLUMNS.includes(column));
}

/** A name without what people vary in it: case, spaces and punctuation. */
export function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** `Scene`, `scenes` and `SCENE ` all name the one table. */
export function namesTable(name: string, table: TableName): boolean {
  return plainName(name).replace(/s$/, '') === plainName(table);
}

export function usualFileOf(table: TableName): string {
  return `${table.toLowerCase()}.csv`;
}
