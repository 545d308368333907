import { isSettingName } from '../story/Settings';
import { KEY_HEADINGS, plainName, type ExtraTableName } from './columns';
import { WHENS } from './lineForms';
import { headerOf, type GridRow } from './tableFrom';

const KNOWN_WORDS: Readonly<Record<ExtraTableName, (word: string) => boolean>> = {
  Line: (word) => WHENS.has(word),
  Setting: isSettingName,
};

/** Why a sheet or a file that is named as a Line or a Setting table is only its author's notes, if it is. */
export function whyNotes(table: ExtraTableName, grid: readonly GridRow[]): string | undefined {
  const header = headerOf(table, grid);
  if (header === undefined) return lacksHeadings(table);
  const [heading] = KEY_HEADINGS[table];
  const column = header.cells.findIndex((cell) => plainName(cell) === plainName(heading));
  const words = grid
    .filter(({ row }) => row > header.row)
    .map(({ cells }) => plainName(cells[column] ?? ''))
    .filter((word) => word !== '');
  return words.length === 0 || words.some(KNOWN_WORDS[table])
    ? undefined
    : `the game knows none of the words under its heading ${heading}`;
}

export function lacksHeadings(table: ExtraTableName): string {
  return `a ${table} table needs a row of headings, with ${KEY_HEADINGS[table].join(' and ')} among them`;
}
