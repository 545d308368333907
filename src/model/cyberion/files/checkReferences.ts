import type { Column, MainTableName, TableName } from './columns';
import type { Row } from './Row';

type Rows = { readonly [Name in MainTableName]: readonly Row<Name>[] };

/** Refuses an id that is used twice, a reference to what does not exist, and a fixture that is asked to move. */
export function checkReferences(rows: Rows): void {
  const ids = { scene: idsOf(rows.Scene), object: idsOf(rows.Object), creature: idsOf(rows.Creature) };
  const fixtures = new Set(rows.Object.filter((row) => row.direction('At') !== null).map((row) => row.id()));

  function check<Name extends TableName>(
    table: readonly Row<Name>[],
    columns: readonly Column<Name>[],
    kind: keyof typeof ids,
  ): void {
    for (const row of table) {
      for (const column of columns) {
        const id = row.whole(column);
        if (id !== 0 && !ids[kind].has(id)) row.refuse(column, `there is no ${kind} ${id}`);
        if (kind === 'object' && fixtures.has(id))
          row.refuse(column, `object ${id} is a fixture, and cannot be carried`);
      }
    }
  }

  check(rows.Scene, ['North', 'East', 'South', 'West'], 'scene');
  check(rows.Scene, ['Have'], 'object');
  check(rows.Object, ['Place'], 'scene');
  check(rows.Creature, ['Place'], 'scene');
  check(rows.Creature, ['Get', 'Give'], 'object');
}

function idsOf<Name extends TableName>(rows: readonly Row<Name>[]): Map<number, number> {
  const rowNumbers = new Map<number, number>();
  for (const row of rows) {
    const earlier = rowNumbers.get(row.id());
    if (earlier !== undefined) row.refuse('Id', `row ${earlier} already has the id ${row.id()}`);
    rowNumbers.set(row.id(), row.number);
  }
  return rowNumbers;
}
