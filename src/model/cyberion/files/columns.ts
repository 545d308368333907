/** Every column that the game reads. Others are the author's own, and are left alone. */
export const COLUMNS = {
  Scene: [
    ...([
      'Id',
      'Name',
      'Description',
      'North',
      'East',
      'South',
      'West',
      'Open',
      'Have',
      'Otherwise',
    ] as const),
    ...(['AtNorth', 'AtEast', 'AtSouth', 'AtWest', 'Ending', 'Region', 'Sky', 'Rest', 'Intro'] as const),
  ],
  Object: ['Id', 'Name', 'Description', 'Place', 'Appearance', 'Strength', 'KillFrom', 'KillTo', 'Colour'],
  Creature: [
    ...(['Id', 'Name', 'Place', 'Where', 'Resource', 'Energy', 'Strength', 'Attack'] as const),
    ...(['Answer', 'Get', 'Give', 'Say', 'After', 'Fall'] as const),
  ],
} as const;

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
