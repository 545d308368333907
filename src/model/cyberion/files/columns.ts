/** Every column that the game reads. Others are the author's own, and are left alone. */
// prettier-ignore
export const COLUMNS = {
  Scene: [
    'Id', 'Name', 'Description', 'North', 'East', 'South', 'West', 'Open', 'Have', 'Otherwise',
    'AtNorth', 'AtEast', 'AtSouth', 'AtWest', 'Ending', 'Region', 'Sky', 'Rest', 'Intro',
  ],
  Object: [
    'Id', 'Name', 'Description', 'Place', 'Appearance', 'Strength', 'KillFrom', 'KillTo', 'Colour', 'Resource',
  ],
  Creature: [
    'Id', 'Name', 'Place', 'Where', 'Resource', 'Energy', 'Strength', 'Attack',
    'Answer', 'Get', 'Give', 'Say', 'After', 'Fall',
  ],
} as const;

/** The columns whose cells the player reads. */
// prettier-ignore
export const TEXT_COLUMNS: readonly string[] = [
  'Name', 'Description', 'Otherwise', 'Ending', 'Region', 'Rest', 'Intro', 'Answer', 'Say', 'After', 'Fall',
];

export type TableName = keyof typeof COLUMNS;
export type Column<Table extends TableName> = (typeof COLUMNS)[Table][number] | 'Id' | 'Name';

export const TABLE_NAMES = ['Scene', 'Object', 'Creature'] as const satisfies readonly TableName[];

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
