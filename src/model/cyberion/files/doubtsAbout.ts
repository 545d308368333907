import { describeAt, quoted } from '../../core/levels/Place';
import { EXIT_COLUMNS } from '../story/Scene';
import { isSettingName } from '../story/Settings';
import type { Table, Tables } from './AdventureContent';
import {
  COLUMNS,
  columnsRead,
  EXTRA_TABLE_NAMES,
  plainName,
  TABLE_NAMES,
  TEXT_COLUMNS,
  type TableName,
} from './columns';
import { rowsOf, type Row } from './Row';

/** What can be played, but is probably not what the author meant. */
export function doubtsAbout(tables: Tables): string[] {
  const scenes = rowsOf<'Scene'>(tables.Scene);
  const hasExtraTable = EXTRA_TABLE_NAMES.some((name) => name in tables);
  const doubts = [...TABLE_NAMES, ...EXTRA_TABLE_NAMES].flatMap((name) => {
    const table = tables[name];
    return table === undefined
      ? []
      : [...doubtsAboutHeadings(name, table, hasExtraTable), ...doubtsAboutBlanks(name, table)];
  });
  for (const row of scenes) {
    const locked = row.direction('Open');
    if (locked === null && row.whole('Have') !== 0) {
      doubts.push(describeAt(row.placeOf('Have'), 'Open names no direction, so nothing is locked.'));
    } else if (locked !== null && row.whole(EXIT_COLUMNS[locked]) === 0) {
      doubts.push(describeAt(row.placeOf('Open'), `there is no way ${locked} to lock.`));
    }
  }
  for (const row of rowsOf<'Creature'>(tables.Creature)) {
    if (row.whole('Place') === 0)
      doubts.push(describeAt(row.placeOf('Place'), 'with no Place, it is never met.'));
  }
  for (const row of rowsOf<'Setting'>(tables.Setting)) {
    const name = row.text('Setting');
    const cause = `${quoted(name)} is ignored, since it is not Title, Author, Hero, Title Picture or one of the phrases in phrases.csv.`;
    if (!isSettingName(plainName(name))) doubts.push(describeAt(row.placeOf('Setting'), cause));
  }
  if (scenes.every((row) => row.text('Ending') === '')) {
    doubts.push(describeAt({ file: tables.Scene.source }, 'no scene has an Ending, so it cannot be won.'));
  }
  return [
    ...doubts,
    ...doubtsAboutOverlaps(rowsOf<'Creature'>(tables.Creature), 'Where', 'creature'),
    ...doubtsAboutOverlaps(
      rowsOf<'Object'>(tables.Object).filter((row) => row.direction('At') !== null),
      'At',
      'fixture',
    ),
  ];
}

function doubtsAboutOverlaps(
  rows: readonly Row<'Creature' | 'Object'>[],
  column: 'Where' | 'At',
  kind: string,
): string[] {
  const firsts = new Map<string, (typeof rows)[number]>();
  return rows.flatMap((row) => {
    const place = row.whole('Place');
    const spot = `${place} ${row.direction(column)}`;
    const first = firsts.get(spot) ?? row;
    firsts.set(spot, first);
    const cause = `it stands where the ${kind} of row ${first.number} does, so they overlap. Give it another side.`;
    return first === row || place === 0 ? [] : [describeAt(row.placeOf(column), cause)];
  });
}

function doubtsAboutHeadings(
  name: TableName,
  { source, columns, strays }: Table,
  hasExtraTable: boolean,
): string[] {
  if (Object.keys(columns).length === 0) return [describeAt({ file: source }, 'it is empty.')];
  const missing = columnsRead(name, hasExtraTable).filter((column) => !(column in columns));
  return strays.flatMap((heading) => {
    if (COLUMNS[name].some((column) => plainName(column) === plainName(heading))) {
      const cause = `the column ${quoted(heading)} is taken as notes. The game reads it only in an adventure that has a Line or a Setting table.`;
      return [describeAt({ file: source }, cause)];
    }
    const meant = missing.find((column) => isNearly(plainName(heading), plainName(column)));
    const cause = `the column ${quoted(heading)} is ignored. Should it be ${meant}?`;
    return meant === undefined ? [] : [describeAt({ file: source }, cause)];
  });
}

/** One warning a column, since a tool that writes `n/a` writes it in every gap. */
function doubtsAboutBlanks(name: TableName, table: Table): string[] {
  const rows = rowsOf(table);
  return COLUMNS[name].flatMap((column) => {
    const [first, ...others] = rows.filter((row) => row.isNotAvailable(column));
    if (first === undefined || column === 'Name') return [];
    const where = others.length === 0 ? '' : `, here and in ${others.length} more of its rows`;
    const effect = TEXT_COLUMNS.includes(column) ? 'is shown as it stands' : 'is read as blank';
    const cause = `${quoted(first.text(column))} ${effect}${where}. Fill it in, or leave it empty.`;
    return [describeAt(first.placeOf(column), cause)];
  });
}

/** The same but for one letter added, dropped, changed or moved. */
function isNearly(a: string, b: string): boolean {
  const shortenings = (word: string): string[] => [
    word,
    ...word.split('').map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  const others = shortenings(b);
  return Math.abs(a.length - b.length) <= 1 && shortenings(a).some((word) => others.includes(word));
}
